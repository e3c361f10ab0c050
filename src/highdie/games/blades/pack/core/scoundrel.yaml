numbers:
  stress_boxes: 9
  trauma_boxes: 4
  healing_segments: 4
  attribute_xp: 6
  playbook_xp: 8
  action_dots: 4
  action_cap: 3
  starting_dots: 7
  starting_cap: 2
  trigger_xp: 2
  coin_boxes: 4
  stash_boxes: 40
  stash_row: 10
  stash_per_coin: 2
  engagement_dice: 1
  lesser_harm_slots: 2
  moderate_harm_slots: 2
  severe_harm_slots: 1
  push_stress: 2
  assist_stress: 1
  resistance_stress: 6
  limited_ticks: 1
  standard_ticks: 2
  great_ticks: 3
  extreme_ticks: 5
  resistance_avoids: false
  xp_carries_over: true

attributes: {insight: {}, prowess: {}, resolve: {}}

actions:
  hunt: {attribute: insight}
  study: {attribute: insight}
  survey: {attribute: insight}
  tinker: {attribute: insight, crafts: true}
  finesse: {attribute: prowess}
  prowl: {attribute: prowess}
  skirmish: {attribute: prowess, fights: true}
  wreck: {attribute: prowess}
  attune: {attribute: resolve}
  command: {attribute: resolve}
  consort: {attribute: resolve}
  sway: {attribute: resolve}

traumas: {cold: {}, haunted: {}, obsessed: {}, paranoid: {}, reckless: {}, soft: {}, unstable: {}, vicious: {}}

loads:
  light: {limit: 3}
  normal: {limit: 5}
  heavy: {limit: 6}
  encumbered: {limit: 9}

item_kinds: {documents: {}, gear: {}, implements: {}, supplies: {}, tools: {}, weapons: {}}

vices: {faith: {}, gambling: {}, luxury: {}, obligation: {}, pleasure: {}, stupor: {}, weird: {}}

# Friends and rivals for a scoundrel without a playbook.
contacts:
  apothecary: {}
  archivist: {}
  beggar: {}
  bounty-hunter: {}
  city-clerk: {}
  gang-leader: {}
  inspector: {}
  locksmith: {}
  noble: {}
  priestess: {}
  spy: {}
  tavern-owner: {}

questions: {intent: {}, leverage: {}, danger: {}, truth-of-it: {}}

xp_triggers:
  playbook: {from_playbook: true}
  beliefs: {}
  struggle: {}

retirements:
  poor-soul: {stash: 0}
  meager: {stash: 11}
  modest: {stash: 21}
  fine: {stash: 40}
