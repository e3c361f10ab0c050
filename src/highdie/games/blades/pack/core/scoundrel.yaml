numbers:
  action_dots: 4
  starting_dots: 7
  starting_cap: 2
  coin_boxes: 4
  stash_boxes: 40
  stash_row: 10
  stash_per_coin: 2
  engagement_dice: 1
  limited_ticks: 1
  standard_ticks: 2
  great_ticks: 3
  extreme_ticks: 5
  die_sides: 6
  partial_face: 4
  full_face: 6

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

retirements:
  poor-soul: {stash: 0}
  meager: {stash: 11}
  modest: {stash: 21}
  fine: {stash: 40}
