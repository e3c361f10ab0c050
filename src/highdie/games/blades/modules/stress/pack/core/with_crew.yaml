crew_abilities:
  forged-in-the-fire:
    mode: automatic
    modifiers: [{to: dice, when: {roll: resistance}}]

upgrades:
  hardened:
    boxes: 3
    mode: automatic
    modifiers: [{to: trauma_boxes}]
  composed:
    boxes: 3
    mode: automatic
    modifiers: [{to: stress_boxes}]
