- name: Hostiles deal severe harm, which is resisted as usual
  variants: &on [code-black]
  given:
    phase: score
    score: {alert: hunted, noticed: [ash], exposed: [bry]}
    characters: &crew {ash: {actions: {prowl: 1}}, bry: {actions: {prowl: 1}}, cor: {actions: {prowl: 1}}}
  steps:
    - {move: hostiles_attack, character: cor, refused: out_of_sight}
    - {move: hostiles_attack, character: bry, text: Crossbow bolt, attribute: prowess}
    - {move: resist, character: bry, faces: [6], expect: {result.level: 2}}
    - {move: accept, character: bry, expect: {characters.bry.harm_levels: [2]}}

- name: Eliminating the hunters ends the attacks and leaves the conditions
  variants: *on
  given: {phase: score, score: {alert: hunted, noticed: [ash]}, characters: *crew}
  steps:
    - {move: eliminate_hunters, expect: {score.alert: suspect, score.noticed: [ash], score.targets: []}}
    - {move: hostiles_attack, character: ash, refused: not_hunted}
    - {move: eliminate_hunters, refused: not_hunted}

- name: Each area has a level of its own
  variants: *on
  given: &suspect {phase: score, score: {alert: suspect}, characters: *crew}
  steps:
    - {move: open_area, name: " ", refused: no_name}
    - {move: open_area, id: roof, name: The roof, members: [bry], expect: {score.areas.roof.alert: suspect, score.places: {bry: roof}}}
    - {move: open_area, id: roof, name: Again, refused: id_taken}
    - {move: action, character: bry, action: prowl, approach: loud, faces: [6], expect: {score.areas.roof.alert: hunted, score.alert: suspect, score.targets: [bry]}}
    - {move: action, character: ash, action: prowl, aim: ease_alert, faces: [6], expect: {result.position: risky, score.alert: hidden, score.areas.roof.alert: hunted}}
    - {move: eliminate_hunters, area: roof, expect: {score.areas.roof.alert: suspect}}
    - {move: worsen_alert, area: roof, expect: {score.areas.roof.alert: hunted, score.alert: hidden}}

- name: Conditions travel, and the level stays with the area
  variants: *on
  given: &split {phase: score, score: {alert: hidden, noticed: [bry], areas: {roof: {alert: hunted}}, places: {bry: roof}}, characters: *crew}
  steps:
    - {move: move_to_area, members: [ash], area: roof}
    - {move: action, character: ash, action: prowl, faces: [6], expect: {result.position: desperate}}
    - {move: move_to_area, members: [bry], expect: {score.noticed: [bry], score.targets: [], score.places: {ash: roof}}}
    - {move: close_area, area: roof, expect: {score.areas: {}, score.places: {}, score.alert: hidden}}

- name: Teamwork against being Noticed needs one area
  variants: *on
  given: *split
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], action: prowl, refused: split_up}
    - {move: action, character: ash, action: prowl, faces: [4]}
    - {move: protect, character: bry, teammate: ash, refused: split_up}
    - {move: group_action, leader: ash, members: [ash, bry], action: prowl, anyway: true, faces: {ash: [6], bry: [6]}, expect: {result.position: desperate}}
