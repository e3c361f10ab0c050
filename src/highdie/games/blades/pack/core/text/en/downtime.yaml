steps:
  payoff: {name: Payoff, short: Payoff, text: "What the score brought in, and who noticed."}
  loot: {name: Loot, short: Loot, text: "Share out the coin: to the crew's store, to pockets or to stashes."}
  entanglement: {name: Entanglement, short: Trouble, text: Old debts and new enemies come calling.}
  incarceration: {name: Prison, short: Prison, text: Only someone doing time brings the wanted level down.}
  downtime: {name: Downtime, short: Downtime, text: "Everyone picks their activities, all at once."}
  crew: {name: Crew, short: Crew, text: "Mark the crew's xp, and see whether it grows."}

# By the coin, the heat and the wanted level that each stands for.
hauls: {"0": Nothing, "2": Minor, "4": Small, "6": Standard, "8": Big, "10": Major}
exposures: {"0": Smooth, "2": Contained, "4": Loud, "6": Wild}
sentences: {"0": A few weeks, "1": A month or two, "2": Several months, "3": A year or two, "4": "Life, or the rope"}

prison_results:
  bad: It leaves a scar
  partial: The time passes quietly
  full: The time is well spent
  critical: A name is made inside
  beating: Beaten in the cells

away: {absent: Absent, prison: In prison, lost: Lost to vice}

overindulgences:
  attract-trouble: {name: Attract trouble, text: The crew faces one more entanglement.}
  brag: {name: Brag, text: "You talk, and the crew takes heat."}
  lost: {name: Lost, text: "You vanish for weeks, and come back healed. Play someone else until then."}
  tapped: {name: Tapped, text: Your purveyor is done with you. Find another.}

drawbacks:
  complex: {name: Complex, text: "Built in stages, an activity each"}
  conspicuous: {name: Conspicuous, text: Using it on a score brings heat}
  consumable: {name: Consumable, text: It runs out}
  rare: {name: Rare, text: Making it takes something hard to get}
  unreliable: {name: Unreliable, text: Roll its quality at each use}
  volatile: {name: Volatile, text: Using it has a side effect}

crafts: {mundane: Mundane, alchemical: Alchemical, arcane: Arcane, spark-craft: Spark-craft}

modifications:
  simple: {name: Simple, text: One handy change}
  significant: {name: Significant, text: It does markedly more}
  uncanny: {name: Uncanny, text: "Arcane, alchemical or spark-craft"}

clocks: {patience: The boss's patience}
