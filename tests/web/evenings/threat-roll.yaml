game: blades
variants: [threat-roll]
given:
  phase: score
  crew: {name: The Moths, tier: 1}
  clocks: {alarm: {name: The alarm, size: 4}}
  characters:
    ash: {name: Ash, offered: true, actions: {prowl: 2}, load: light}
    bry: {name: Bry, actions: {prowl: 1}, load: light}
    cor: {name: Cor, actions: {prowl: 1}, load: light}
steps:
  - {move: take_character, by: player, character: ash, look: [start, table]}
  - move: threat_roll
    by: player
    character: ash
    action: prowl
    push: [effect]
    group: [bry, cor]
    threats: &three [{text: A cut, kind: harm}, {clock: alarm}, {kind: heat}]
    faces: [6, 6, 4, 1]
    look: [table, sheet]
  - {move: assign_die, by: player, character: ash, threat: 1}
  - {move: assign_die, by: player, character: ash, look: [table, sheet]}
  - {move: threat_roll, character: bry, action: prowl, leader: ash, threats: *three, faces: [1, 1, 1], look: [table, sheet, now]}
