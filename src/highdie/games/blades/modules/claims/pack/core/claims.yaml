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
  covert-drop:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {operation: [espionage, sabotage]}}]
  envoy:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {client_class: high}}]
  fixer:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {client_class: lower}}]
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
  secret-pathways:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: stealth}}]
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
  victim-trophies:
    mode: automatic
    modifiers: [{to: payoff_rep}]

numbers:
  most_turf: 6
