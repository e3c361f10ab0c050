game: blades
variants: [discreet-load]
given:
  phase: planning
  characters:
    ash: {name: Ash, offered: true, coin: 2, load: heavy}
steps:
  - {move: take_character, by: player, character: ash, look: [start, table, sheet]}
  - {move: set_phase, phase: score}
  - {move: pick_up, by: player, character: ash, load: 5, text: A painting, look: [sheet, print, log]}
