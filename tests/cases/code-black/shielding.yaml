- name: Someone who is Noticed or taken out cannot take over a Noticed that has landed
  variants: &on [code-black]
  given:
    phase: score
    score: {alert: suspect, noticed: [bry]}
    characters: &crew {ash: {actions: {prowl: 1}}, bry: {}, cor: {stress: 8}, dov: {}}
  steps: &steps
    - {move: mark_stress, character: cor}
    - {move: action, character: ash, action: prowl, faces: [4]}
    - {move: protect, character: bry, teammate: ash, refused: already_noticed}
    - {move: protect, character: cor, teammate: ash, refused: taken_out}
    - {move: take_trauma, character: cor, condition: cold}
    - {move: protect, character: cor, teammate: ash, refused: taken_out}
    - {move: protect, character: dov, teammate: ash, expect: {characters.ash.noticed: false}}

- name: Nor one that is still to be answered
  variants: *on
  given: {phase: score, score: {alert: hidden, noticed: [bry]}, characters: *crew}
  steps: *steps

- name: Someone who has yet to answer being Noticed cannot shield another, until they have resisted it
  variants: *on
  given: {phase: score, score: {alert: hidden}, characters: *crew}
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], action: prowl, faces: {ash: [4], bry: [4, 4]}}
    - {move: protect, character: ash, teammate: bry, refused: already_noticed}
    - {move: resist, character: ash, attribute: prowess, faces: [6]}
    - {move: protect, character: ash, teammate: bry, expect: {score.nearly_noticed: [ash]}}

- name: Someone who is taken out protects nobody from an attack
  variants: *on
  given: {phase: score, score: {alert: hunted, noticed: [ash]}, characters: *crew}
  steps:
    - {move: mark_stress, character: cor}
    - {move: hostiles_attack, character: ash}
    - {move: protect, character: cor, teammate: ash, refused: taken_out}
    - {move: protect, character: dov, teammate: ash, expect: {result.level: 3}}

- name: A Mastermind need not be present
  variants: *on
  given:
    phase: score
    score: {alert: hidden, areas: {roof: {name: Roof}}, places: {bry: roof}}
    characters: {<<: *crew, bry: {abilities: [mastermind], stress: 8}}
  steps:
    - {move: mark_stress, character: bry}
    - {move: action, character: ash, action: prowl, faces: [4]}
    - {move: protect, character: bry, teammate: ash, special_armor: true, expect: {score.nearly_noticed: [], score.noticed: []}}
