game: blades
variants: [xp-clocks]
given:
  crew: {name: The Moths, tier: 1, xp: 3, xp_store: 19}
  characters:
    ash: {name: Ash, offered: true, actions: {prowl: 1}, xp: {insight: 2}, xp_store: 13}
steps:
  - {move: take_character, by: player, character: ash, look: [start, sheet, crew, xp, crew_xp, print, crew_print]}
  - {move: go_to_step, step: crew, look: [downtime]}
