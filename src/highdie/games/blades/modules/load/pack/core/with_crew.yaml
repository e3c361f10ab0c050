upgrades:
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
