claims:
  guard-payoff:
    prison: true
    mode: automatic
    modifiers: [{to: dice, when: {roll: incarceration}}]
  hardcase:
    prison: true
    mode: automatic
    modifiers: [{to: tier_price, amount: -2}]
  parole-influence:
    prison: true
    mode: automatic
    modifiers: [{to: sentence, amount: -1}]

prisons:
  prison:
    map:
      - - {claim: parole-influence, right: true, down: true}
        - {claim: smuggling, right: true, down: true}
        - {allied: true, down: true}
        - {claim: cell-block-control, down: true}
      - - {claim: guard-payoff, right: true, down: true}
        - {claim: null, right: true, down: true}
        - {claim: guard-payoff, right: true, down: true}
        - {allied: true, down: true}
      - - {claim: hardcase, right: true}
        - {claim: smuggling, right: true}
        - {allied: true, right: true}
        - {allied: true}
