claims:
  cover-operation:
    mode: automatic
    modifiers: [{to: payoff_heat, amount: -2}]
