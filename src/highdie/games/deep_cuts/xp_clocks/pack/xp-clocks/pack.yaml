id: xp-clocks
name: "Deep Cuts: advancement"
version: 1.0.0
licence: Mechanics and names only; not under an open licence
credit: The mechanics are those of Deep Cuts, by John Harper, as public tools show them. The wording is highdie's.
needs: [core]
