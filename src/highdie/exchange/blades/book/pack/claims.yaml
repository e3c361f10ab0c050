claims:
  ancient-gate: {}
  ancient-obelisk:
    mode: offered
    modifiers:
      - {to: ritual_stress, amount: -1, when: {roll: ritual}}
      - {to: stress, amount: -1, offered: true, when: {roll: action}}
  barracks:
    mode: automatic
    modifiers: [{to: cohort_scale, when: {gang_type: thugs}}]
  bluecoat-confederates:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: assault}}]
  bluecoat-intimidation:
    mode: automatic
    modifiers: [{to: payoff_heat, amount: -2}]
  cloister:
    mode: automatic
    modifiers: [{to: cohort_scale, when: {gang_type: adepts}}]
  drug-den:
    mode: automatic
    modifiers: [{to: income}]
  fleet: {}
  foreign-market:
    mode: automatic
    modifiers: [{to: income}]
  gambling-den:
    mode: automatic
    modifiers: [{to: income}]
  hagfish-farm:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: reduce_heat}}]
  hawkers-cover-identities:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: [deception, transport]}}]
  luxury-fence:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {target_class: high}}]
  offertory:
    mode: automatic
    modifiers: [{to: payoff_coin, amount: 2, when: {operation: [acquisition, augury, consecration, sacrifice]}}]
  personal-clothier:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: social}}]
  sacred-nexus:
    mode: automatic
    modifiers: [{to: dice, when: {roll: recover, untreated: false}}]
  sanctuary:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: [command, sway]}}]
  secret-routes:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: transport}}]
  spirit-well:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: attune}}]
  training-rooms:
    mode: automatic
    modifiers: [{to: cohort_scale, when: {gang_type: skulks}}]
