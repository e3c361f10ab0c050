# How the log and the previews tell a change. docs/reference/packs.md gives the words that a field can have.
fields:
  characters.name: {name: name, set: "The Agent is now called {value}", cleared: "{old} loses their name"}
  characters.look: look
  characters.skills: {name: "{key}", up: "{who} gets better at {key}", down: "{who} gets worse at {key}"}
  characters.expertise: "Expertise in {key}"
  characters.talents: {name: Talents, set: "{who} gains the Talent {value}", cleared: "{who} loses the Talent {value}"}
  characters.background: background
  characters.drive: Drive
  characters.bond: Bond
  characters.bond_betrayed:
    name: Bond betrayed
    set: "{who} has betrayed their Bond"
    cleared: "{who}'s Bond is no longer betrayed"
  characters.may_heal: {name: Healing roll, set: "", cleared: "{who} has no Healing roll left"}
  characters.stress: {name: Stress, up: "{who} marks {n} Stress", down: "{who} clears {n} Stress"}
  characters.void: {name: Void, up: "{who} marks {n} Void", down: "{who} clears {n} Void"}
  characters.grit_spent: {name: Grit spent, set: "{who} spends Grit", cleared: "{who} has Grit again"}
  characters.trauma: {name: Trauma, set: "{who} takes the Trauma {value}", cleared: "{who} is rid of the Trauma {value}"}
  characters.harm:
    name: harm
    set: "{who} now has level {level} harm: {value}"
    cleared: "{who} no longer has level {level} harm: {value}"
  characters.healing: {name: healing, up: "{who}'s healing clock ticks up", down: "{who}'s healing clock goes back"}
  characters.tokens: {name: Hunt Tokens, up: "{who} gains Hunt Tokens", down: "{who} gives up Hunt Tokens"}
  characters.gold:
    name: Gold
    up: "{who} gains {n} Gold"
    down: "{who} parts with {n} Gold"
    if_clue_names: Clues
    up_if_clue_names: "{who} gains Clues"
    down_if_clue_names: "{who} parts with Clues"
  characters.cache:
    name: Cache
    up: "{who} adds {n} to their Cache"
    down: "{who} takes {n} from their Cache"
    if_clue_names: File
    up_if_clue_names: "{who} adds {n} to their File"
    down_if_clue_names: "{who} takes {n} from their File"
  characters.burdens: {name: Burdens, up: "{who}'s Burdens grow", down: "{who}'s Burdens ease"}
  characters.kit: kit
  characters.bag: bag
  characters.combat_gear: combat gear
  characters.retired: {name: retired, set: "{who} retires", cleared: "{who} comes out of retirement"}
  characters.lost: {name: lost, set: "{who} is lost to the Void", cleared: "{who} is no longer lost"}
  characters.dead: {name: dead, set: "{who} is dead", cleared: "{who} is alive after all"}
