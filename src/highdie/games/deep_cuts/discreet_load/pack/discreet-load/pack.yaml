id: discreet-load
name: "Deep Cuts: load"
version: 1.0.0
licence: Mechanics and names only; not under an open licence
credit: The mechanics are those of Deep Cuts, by John Harper, as public tools show them. The wording is highdie's.
needs: [core]

# The ids are those of Blades, so that a sheet keeps its load when the variant is switched on or off.
loads:
  light: {limit: 4, no_heavy_items: true}
  normal: {limit: 6}
  heavy: {limit: 6, counts_as: normal}
  encumbered: {limit: 9, most: 10}
