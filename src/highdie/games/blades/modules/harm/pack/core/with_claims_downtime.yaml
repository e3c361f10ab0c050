claims:
  infirmary:
    mode: automatic
    modifiers: [{to: dice, when: {roll: recover, untreated: false}}]
