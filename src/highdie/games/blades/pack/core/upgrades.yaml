upgrades:
  boat-house:
    group: lair
    boxes: 2
    mode: text
  carriage-house:
    group: lair
    boxes: 2
    mode: text
  hidden-lair:
    group: lair
    mode: automatic
    modifiers: [{to: movable_lair}]
  quarters:
    group: lair
    mode: text
  secure-lair:
    group: lair
    boxes: 2
    mode: text
  vault:
    group: lair
    boxes: 2
    first_box: [{to: coin_limit, amount: 4}]
    mode: automatic
    modifiers: [{to: coin_limit, amount: 8}]
  workshop:
    group: lair
    mode: automatic
    modifiers: [{to: quality, when: {roll: craft}}]
  training-insight:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: insight}}]
  training-prowess:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: prowess}}]
  training-resolve:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: resolve}}]
  training-playbook:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: playbook}}]
  mastery:
    group: training
    boxes: 4
    mode: automatic
    modifiers: [{to: action_cap}]
  quality-documents:
    group: quality
    mode: offered
    modifiers:
      - {to: item_quality, when: {item_kind: documents}}
      - {to: item_quality, offered: true, when: {roll: action}}
  quality-gear:
    group: quality
    mode: offered
    modifiers:
      - {to: item_quality, when: {item_kind: gear}}
      - {to: item_quality, offered: true, when: {roll: action}}
  quality-implements:
    group: quality
    mode: offered
    modifiers:
      - {to: item_quality, when: {item_kind: implements}}
      - {to: item_quality, offered: true, when: {roll: action}}
  quality-supplies:
    group: quality
    mode: offered
    modifiers:
      - {to: item_quality, when: {item_kind: supplies}}
      - {to: item_quality, offered: true, when: {roll: action}}
  quality-tools:
    group: quality
    mode: offered
    modifiers:
      - {to: item_quality, when: {item_kind: tools}}
      - {to: item_quality, offered: true, when: {roll: action}}
  quality-weapons:
    group: quality
    mode: offered
    modifiers:
      - {to: item_quality, when: {item_kind: weapons}}
      - {to: item_quality, offered: true, when: {roll: action}}
  rigging:
    mode: automatic
    modifiers: [{to: free_load, amount: 2}]
  prison-contacts:
    mode: automatic
    modifiers: [{to: prison_tier}]
  elite-adepts:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: adepts}}]
  elite-rooks:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: rooks}}]
  elite-rovers:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: rovers}}]
  elite-skulks:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: skulks}}]
  elite-thugs:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: thugs}}]
  hardened:
    boxes: 3
    mode: automatic
    modifiers: [{to: trauma_boxes}]
  composed:
    boxes: 3
    mode: automatic
    modifiers: [{to: stress_boxes}]
  underground-maps-and-passkeys:
    mode: text
  camouflage:
    mode: text
