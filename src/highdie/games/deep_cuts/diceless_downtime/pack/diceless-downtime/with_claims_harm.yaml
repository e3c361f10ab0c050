claims:
  infirmary:
    mode: automatic
    modifiers: [{to: activity_ticks, when: {roll: recover, untreated: false}}]
