claims:
  turf:
    mode: automatic
    modifiers: [{to: turf}]
  ancient-altar:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: occult}}]
  ancient-tower:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: consort}}]
  city-records:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: stealth}}]
  cover-identities:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: [deception, social]}}]
  cover-operation:
    mode: automatic
    modifiers: [{to: payoff_heat, amount: -2}]
  covert-drop:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {operation: [espionage, sabotage]}}]
  envoy:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {client_class: high}}]
  fighting-pits:
    mode: automatic
    modifiers: [{to: income}]
  fixer:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {client_class: lower}}]
  infirmary:
    mode: automatic
    modifiers: [{to: dice, when: {roll: recover, untreated: false}}]
  informants:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {gather: true, roll: [action, gathering]}}]
  interrogation-chamber:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: [command, sway]}}]
  local-graft:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {operation: [show-of-force, socialize]}}]
  lookouts:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: [hunt, survey]}}]
  loyal-fence:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {operation: [burglary, robbery]}}]
  luxury-venue:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: [consort, sway]}}]
  offertory:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {operation: [acquisition, consecration, sacrifice]}}]
  protection-racket:
    mode: automatic
    modifiers: [{to: income}]
  secret-pathways:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: stealth}}]
  side-business:
    mode: automatic
    modifiers: [{to: income}]
  street-fence:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {target_class: lower}}]
  surplus-cache:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {operation: [sale, supply]}}]
  tavern:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: [consort, sway]}}]
  terrorized-citizens:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {operation: [battle, extortion]}}]
  training-rooms:
    mode: automatic
    modifiers: [{to: cohort_scale, chosen: gang_type}]
  vice-den:
    mode: automatic
    modifiers: [{to: income}]
  victim-trophies:
    mode: automatic
    modifiers: [{to: payoff_rep}]
  warehouses:
    mode: automatic
    modifiers: [{to: dice, when: {roll: acquire_asset}}]
  cell-block-control:
    prison: true
    mode: automatic
    modifiers: [{to: no_prison_trauma}]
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
  smuggling:
    prison: true
    mode: automatic
    modifiers: [{to: prison_load, amount: 2}]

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
