abilities:
  devils-footsteps:
    mode: offered
    modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]
  expertise:
    mode: automatic
    modifiers: [{to: leader_stress_cap, amount: 1, chosen: action}]
  foresight:
    mode: offered
    modifiers:
      - {to: free_assist, offered: true, when: {roll: assist}}
      - {to: uses, amount: 2, offered: true, when: {roll: assist}}
  iron-will:
    mode: automatic
    modifiers: [{to: dice, when: {roll: resistance, attribute: resolve}}]
  sharpshooter:
    mode: offered
    modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]
  rooks-gambit:
    mode: offered
    modifiers:
      - {to: best_rating, offered: true, when: {roll: [action, gathering, project, invent, craft, reduce_heat, treatment]}}
      - {to: stress, amount: 2, offered: true, when: {roll: [action, gathering, project, invent, craft, reduce_heat, treatment]}}
  not-to-be-trifled-with:
    mode: offered
    modifiers:
      - {to: feat, offered: true, when: {roll: [action, feat]}}
      - {to: ignore_scale, offered: true, when: {roll: action}}
