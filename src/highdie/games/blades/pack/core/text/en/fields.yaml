# How the log and the previews tell a change. docs/reference/packs.md gives the words that a field can have.
fields:
  phase: {name: phase, set: "Play moves from {old} to {value}"}
  heritages: list of heritages
  earlier_nights: earlier nights

  characters.name: {name: name, set: "The scoundrel is now called {value}", cleared: "{old} loses their name"}
  characters.alias: {name: alias, set: "The street now calls them {value}", cleared: "{who} is no longer called {old}"}
  characters.actions: {name: "{key}", up: "{who} gets better at {key}", down: "{who} gets worse at {key}"}
  characters.abilities: {name: abilities, set: "{who} learns {value}", cleared: "{who} no longer has {value}"}
  characters.tracks: {name: "{key}", up: "{who} marks {n} on {key}", down: "{who} clears {n} from {key}"}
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
  characters.more_ties: ties
  characters.own_abilities: written-in abilities
  characters.ability_choices: "action for {key}"
  characters.uses: {name: "uses of {key}", up: "{who} uses {key}", down: "{who} can use {key} again"}
  characters.coin: {name: coin, up: "{who} gains {n} coin", down: "{who} parts with {n} coin"}
  characters.stash: {name: stash, up: "{who} adds {n} to their stash", down: "{who} takes {n} from their stash"}

  score.name: {name: score, set: "The score is called {value}", cleared: "The score is no longer called {old}"}
  score.target: target
  score.plan: plan
  score.detail: plan's detail
  score.operation: operation
