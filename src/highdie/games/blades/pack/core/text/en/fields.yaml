# How the log and the previews tell a change. docs/packs.md gives the words that a field can have.
fields:
  phase: {name: phase, set: "Play moves from {old} to {value}"}
  heritages: list of heritages

  characters.name: {name: name, set: "The scoundrel is now called {value}", cleared: "{old} loses their name"}
  characters.alias: {name: alias, set: "The street now calls them {value}", cleared: "{who} is no longer called {old}"}
  characters.actions: {name: "{key}", up: "{who} gets better at {key}", down: "{who} gets worse at {key}"}
  characters.abilities: {name: abilities, set: "{who} learns {value}", cleared: "{who} no longer has {value}"}
  characters.tracks: {name: "{key}", up: "{who} marks {n} on {key}", down: "{who} clears {n} from {key}"}
  characters.stress: {name: stress, up: "{who} marks {n} stress", down: "{who} clears {n} stress"}
  characters.trauma: {name: trauma, set: "{who} takes the trauma {value}", cleared: "{who} is rid of the trauma {value}"}
  characters.harm:
    name: harm
    set: "{who} now has level {level} harm: {value}"
    cleared: "{who} no longer has level {level} harm: {value}"
  characters.healing: {name: healing, up: "{who}'s healing clock ticks up", down: "{who}'s healing clock goes back"}
  characters.xp: {name: "{key} xp", up: "{who} marks {n} {key} xp", down: "{who}'s {key} xp track goes back"}
  characters.load: {name: load, set: "{who}'s load is now {value}", cleared: "{who} has no load chosen"}
  characters.items: {name: items, set: "{who} is carrying {value}", cleared: "{who} is no longer carrying {value}"}
  characters.armor.armor: {name: armor, set: "{who} uses their armor", cleared: "{who} has their armor back"}
  characters.armor.heavy:
    name: heavy armor
    set: "{who} uses their heavy armor"
    cleared: "{who} has their heavy armor back"
  characters.armor.special:
    name: special armor
    set: "{who} uses their special armor"
    cleared: "{who} has their special armor back"
  characters.retired: {name: retired, set: "{who} retires", cleared: "{who} comes out of retirement"}
  characters.dead: {name: dead, set: "{who} is dead", cleared: "{who} is alive after all"}
  characters.absent: {name: absent, set: "{who} is away tonight", cleared: "{who} is back"}
  characters.look: look
  characters.playbook: playbook
  characters.heritage: heritage
  characters.heritage_detail: family
  characters.background: background
  characters.background_detail: history
  characters.friend: friend
  characters.rival: rival
  characters.vice: vice
  characters.vice_detail: habit
  characters.purveyor: purveyor
  characters.ability_choices: "action for {key}"
  characters.uses: {name: "uses of {key}", up: "{who} uses {key}", down: "{who} can use {key} again"}
  characters.coin: {name: coin, up: "{who} gains {n} coin", down: "{who} parts with {n} coin"}
  characters.stash: {name: stash, up: "{who} adds {n} to their stash", down: "{who} takes {n} from their stash"}

  score.name: {name: score, set: "The score is called {value}", cleared: "The score is no longer called {old}"}
  score.target: target
  score.plan: plan
  score.detail: plan's detail
  score.operation: operation

  crew.name: crew's name
  crew.crew_type: crew's type
  crew.reputation: crew's reputation
  crew.lair: lair
  crew.lair_lost: {name: lair lost, set: The crew loses its lair, cleared: The crew has a lair again}
  crew.hunting_grounds:
    name: hunting grounds
    set: "The crew's hunting grounds are now {value}"
    cleared: "The crew's hunting grounds are no longer {old}"
  crew.operations: crew's favored operations
  crew.contacts: crew's contacts
  crew.favorite: crew's favorite contact
  crew.tier: crew's tier
  crew.hold: crew's hold
  crew.rep: {name: rep, up: "The crew gains {n} rep", down: "The crew gives up {n} rep"}
  crew.heat: crew's heat
  crew.wanted: wanted level
  crew.coin: {name: crew's coin, up: "The crew gains {n} coin", down: "The crew parts with {n} coin"}
  crew.loot: {name: loot, up: "The loot grows by {n} coin", down: "The loot shrinks by {n} coin"}
  crew.xp: {name: crew's xp, up: "The crew marks {n} xp", down: "The crew's xp track goes back"}
  crew.abilities: {name: crew's abilities, set: "The crew learns {value}", cleared: "The crew no longer has {value}"}
  crew.upgrades: {name: "{key}", up: "The crew marks the upgrade {key}", down: "The crew clears the upgrade {key}"}
  crew.own_upgrades: crew's upgrades

  factions.name: {name: name, set: "{old} is now called {value}"}
  factions.tier: {name: tier, up: "The tier of {who} goes up", down: "The tier of {who} goes down"}
  factions.hold: {name: hold, set: "The hold of {who} is now {value}"}
  factions.status:
    name: status
    up: "The crew's status with {who} improves"
    down: "The crew's status with {who} worsens"
  factions.category: {name: category, set: "{who} is filed under {value}", cleared: "{who} is no longer filed under {old}"}
  factions.feuding: at war with another faction
