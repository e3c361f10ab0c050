drawbacks:
  complex: {name: Complex, text: "Built in stages, an activity each"}
  consumable: {name: Consumable, text: It runs out}
  rare: {name: Rare, text: Making it takes something hard to get}
  unreliable: {name: Unreliable, text: Roll its quality at each use}
  volatile: {name: Volatile, text: Using it has a side effect}

crafts: {mundane: Mundane, alchemical: Alchemical, arcane: Arcane, spark-craft: Spark-craft}

modifications:
  simple: {name: Simple, text: One handy change}
  significant: {name: Significant, text: It does markedly more}
  uncanny: {name: Uncanny, text: "Arcane, alchemical or spark-craft"}
