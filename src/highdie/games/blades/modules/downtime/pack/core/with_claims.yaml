claims:
  fighting-pits:
    mode: automatic
    modifiers: [{to: income}]
  protection-racket:
    mode: automatic
    modifiers: [{to: income}]
  side-business:
    mode: automatic
    modifiers: [{to: income}]
  vice-den:
    mode: automatic
    modifiers: [{to: income}]
  warehouses:
    mode: automatic
    modifiers: [{to: dice, when: {roll: acquire_asset}}]
