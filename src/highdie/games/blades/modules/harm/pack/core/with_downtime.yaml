abilities:
  physicker:
    mode: automatic
    modifiers: [{to: treat_harm, when: {action: tinker}}]
