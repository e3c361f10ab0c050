id: far-haul
name: Far Haul
version: 1.0.0
credit: Written for highdie's manual.
licence: MIT
needs: [core]
replaces: [attributes, actions, playbooks, abilities, ready_made, crew_types]

numbers:
  stress_boxes: 8
  starting_coin: 4

attributes: {mind: {}, frame: {}, nerve: {}}

actions:
  scan: {attribute: mind}
  patch: {attribute: mind, crafts: true}
  pilot: {attribute: frame}
  scrap: {attribute: frame}
  haggle: {attribute: nerve}
  bluff: {attribute: nerve}

abilities:
  slingshot:
    mode: automatic
    modifiers: [{to: dice, when: {roll: action, action: pilot, position: desperate}}]
  redline:
    mode: offered
    modifiers:
      - {to: effect, offered: true, when: {roll: action}}
      - {to: stress, offered: true, when: {roll: action}}
      - {to: track, amount: 4, words: gauge}

playbooks:
  helm:
    actions: {pilot: 2, scan: 1}
    abilities: [slingshot, redline]

# These name the old actions and attributes, so they go.
crew_abilities: {deadly: null}
claims: {ancient-tower: null, interrogation-chamber: null, lookouts: null, luxury-venue: null, tavern: null}
upgrades: {training-insight: null, training-prowess: null, training-resolve: null}
