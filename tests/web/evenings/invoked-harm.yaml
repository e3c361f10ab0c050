game: blades
variants: [invoked-harm]
given:
  characters:
    ash: {name: Ash, offered: true, abilities: [tough-as-nails], stress: 9, trauma: [cold], scar: A split lip, harm: [{level: 2, text: Cut}]}
steps:
  - {move: take_character, by: player, character: ash, look: [all]}
  - {move: take_harm, character: ash, level: 4, look: [table, sheet]}
