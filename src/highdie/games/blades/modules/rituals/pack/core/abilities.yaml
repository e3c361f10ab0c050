abilities:
  ritual:
    mode: automatic
    modifiers: [{to: rituals}]
