numbers:
  score_rep: 2
  high_profile_heat: 1
  hostile_turf_heat: 1
  war_heat: 1
  killing_heat: 2
  tithe_coin: 1
  patience_segments: 4
  prison_rep: 3
  beating_harm: 3
  free_activities: 2
  war_activities: 1
  activity_price: 1
  restricted_heat: 2
  beyond_critical_coin: 2
  training_xp: 1
  self_treatment_stress: 2
  untreated_stress: 1
  learning_segments: 8

overindulgences:
  attract-trouble: {entanglement: true}
  brag: {heat: 2}
  lost: {lost: true}
  tapped: {loses_purveyor: true}

drawbacks:
  complex: {staged: true}
  conspicuous: {heat: 1}
  consumable: {used_up: true}
  rare: {needs_material: true}
  unreliable: {unreliable: true}
  volatile: {side_effect: true}

crafts:
  mundane: {}
  alchemical: {drawbacks: [consumable]}
  arcane: {}
  spark-craft: {}

modifications:
  simple: {quality: 1}
  significant: {quality: 2}
  uncanny: {quality: 3}
