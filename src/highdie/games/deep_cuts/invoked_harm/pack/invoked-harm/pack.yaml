id: invoked-harm
name: "Deep Cuts: harm"
version: 1.0.0
licence: Mechanics and names only; not under an open licence
credit: The mechanics are those of Deep Cuts, by John Harper, as public tools show them. The wording is highdie's.
needs: [core]

# Level 1 holds any number, and this is the longest that a row can be.
numbers: {lesser_harm_slots: 100}

abilities:
  tough-as-nails:
    mode: automatic
    modifiers: [{to: severe_slots}, {to: survive_for_stress, amount: 3}]
