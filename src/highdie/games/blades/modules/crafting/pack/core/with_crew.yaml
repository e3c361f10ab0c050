upgrades:
  workshop:
    group: lair
    mode: automatic
    modifiers: [{to: quality, when: {roll: craft}}]
