claims:
  smuggling:
    prison: true
    mode: automatic
    modifiers: [{to: prison_load, amount: 2}]
