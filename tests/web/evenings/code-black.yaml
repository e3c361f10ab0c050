game: blades
variants: [code-black]
given:
  phase: planning
  score: {plan: stealth, name: The counting house}
  crew: {name: The Moths, tier: 1, cohorts: {rats: {name: The Rats, types: [skulks]}}}
  characters:
    ash: {name: Ash, offered: true, actions: {prowl: 1}, load: light}
    bry: {name: Bry, actions: {prowl: 1}, load: light}
steps:
  - {move: take_character, by: player, character: ash, look: [start, table, crew]}
  - {move: engagement, faces: [4], look: [table]}
  - {move: assign_conditions, noticed: [ash], absent: [bry, rats]}
  - {move: action, by: player, character: ash, action: prowl, faces: [2]}
  - {move: notice, character: bry, look: [table, sheet, protect, standing, draft]}
  - {move: set_condition, character: ash, condition: noticed, held: false, look: [sheet, protect]}
  - {move: open_area, name: The roof, members: [bry], alert: hunted}
  - {move: set_condition, character: bry, condition: exposed, look: [table, standing]}
