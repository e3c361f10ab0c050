numbers:
  heat_boxes: 9
  wanted_boxes: 4
  high_profile_heat: 1
  hostile_turf_heat: 1
  killing_heat: 2

crew_abilities:
  death-veil:
    mode: automatic
    modifiers: [{to: ignore_killing}]
  just-passing-through:
    mode: offered
    modifiers:
      - {to: downtime_heat, amount: -1}
      - {to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], heat: [0, 1, 2, 3, 4]}}

entanglement_columns:
  low: {heat: 0, bad: [gang-trouble, usual-suspects], partial: [rivals, unquiet-dead], full: [cooperation]}
  middle: {heat: 4, bad: [gang-trouble, questioning], partial: [reprisals, unquiet-dead], full: [show-of-force]}
  high: {heat: 6, bad: [flipped, interrogation], partial: [demonic-notice, show-of-force], full: [arrest]}

entanglements:
  arrest:
    ways:
      pay: {pay: {crew.coin: 3 + crew.wanted}}
      hand_over: {hands_over: true}
      evade: {}
  cooperation:
    statuses: [3]
    needs_faction: true
    ways:
      agree: {}
      forfeit_rep: {do: [{add: crew.rep, by: -faction_tier}]}
      lose_status: {do: [{add: faction.status, by: -1}]}
  demonic-notice:
    ways:
      accept: {}
      forfeit_rep: {do: [{add: crew.rep, by: -3}]}
      deal_with_it: {}
  flipped:
    ways:
      accept: {}
  interrogation:
    ways:
      pay: {pay: {crew.coin: 3}}
      talk: {suffers: {harm: 2, heat: 3}}
  questioning:
    ways:
      pay: {pay: {crew.coin: 2}}
      talk: {fortune: {bad: {heat: 2}, partial: {heat: 1}}}
  reprisals:
    statuses: [-3, -2, -1]
    ways:
      pay: {pay: {crew.coin: faction_tier, crew.rep: faction_tier}}
      allow: {}
      fight: {}
  rivals:
    statuses: [0]
    ways:
      pay: {pay: {crew.coin: faction_tier}}
      forfeit_rep: {do: [{add: crew.rep, by: -faction_tier}]}
      lose_status: {do: [{add: faction.status, by: -1}]}
  show-of-force:
    statuses: [-3, -2, -1]
    ways:
      give_claim: {gives_up: claim}
      lose_hold: {gives_up: hold}
      war: {do: [{add: faction.status, by: -6}]} # From any status, this ends at the bottom of the track.
  unquiet-dead:
    ways:
      hire: {fortune: {}}
      deal_with_it: {}
  usual-suspects:
    ways:
      pay: {pay: {crew.coin: 1}}
      talk: {fortune: {bad: {heat: 2}, partial: {harm: 2}}}
