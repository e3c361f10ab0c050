game: blades
variants: [diceless-downtime]
given:
  phase: score
  crew: {name: The Moths, tier: 1, heat: 7, loot: 30, cohorts: {rats: {name: The Rats, types: [skulks]}}}
  factions: {guild: {name: The Guild, tier: 2}}
  clocks: {map: {name: A map, size: 8}}
  characters:
    ash: {name: Ash, offered: true, actions: {study: 1}, stress: 6, coin: 4, harm: [{level: 1, text: Cut}], projects: [map]}
steps:
  - {move: take_character, by: player, character: ash, look: [start, table, downtime]}
  - {move: payoff, heat: 2, killing: true, target: guild, tithe: true}
  - {move: go_to_step, step: entanglement, look: [downtime]}
  - {move: go_to_step, step: upkeep, look: [downtime, crew, crew_print]}
  - {move: begin_downtime}
  - {move: go_to_step, step: downtime, look: [downtime, sheet]}
