id: diceless-downtime
name: "Deep Cuts: downtime"
version: 1.0.0
licence: Mechanics and names only; not under an open licence
credit: The mechanics are those of Deep Cuts, by John Harper, as public tools show them. The wording is highdie's.
needs: [core]

numbers:
  high_profile_heat: 2
  hostile_turf_heat: 0
  killing_heat: 4
  coin_per_tier: 0

tracks:
  debt_clock: {sheet: character, most: 4, look: clock, group: debts}
  crew_debt_clock: {sheet: crew, most: 4, look: clock}

upgrades:
  vault:
    group: lair
    boxes: 2
    first_box: [{to: coin_limit, amount: 8}]
    mode: automatic
    modifiers: [{to: coin_limit, amount: 12}]

entanglements:
  bluecoats-0:
    at_wanted: 0
    ways:
      pay: &buy-off {pay: {crew.coin: 4 + crew.wanted}}
      answer: {}
  bluecoats-1:
    at_wanted: 1
    ways:
      pay: *buy-off
      beating: {suffers: {harm: 1}}
      comply: {}
  bluecoats-2:
    at_wanted: 2
    ways:
      pay: *buy-off
      beating: {suffers: {harm: 2}}
      seizure: {}
  bluecoats-3:
    at_wanted: 3
    ways:
      pay: *buy-off
      beating: {suffers: {harm: 3}}
      hand_over: {hands_over: true}
  bluecoats-4:
    at_wanted: 4
    ways:
      pay: *buy-off
      beating: {suffers: {harm: 4}}
      fight: {}
