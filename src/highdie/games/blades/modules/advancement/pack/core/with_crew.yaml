upgrades:
  mastery:
    group: training
    boxes: 4
    mode: automatic
    modifiers: [{to: action_cap}]
