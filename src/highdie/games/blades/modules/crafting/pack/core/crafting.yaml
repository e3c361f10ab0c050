drawbacks:
  complex: {staged: true}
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
