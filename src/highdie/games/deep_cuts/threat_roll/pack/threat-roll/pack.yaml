id: threat-roll
name: "Deep Cuts: threat roll"
version: 1.0.0
licence: Mechanics and names only; not under an open licence
credit: The mechanics are those of Deep Cuts, by John Harper, as public tools show them. The wording is highdie's.
needs: [core]

formulas:
  resistance_cost: by_band(3, 2, 1, 0)
  resistance_levels: numbers.threat_reduction
