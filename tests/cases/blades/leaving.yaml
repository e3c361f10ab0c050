- name: Nothing waits on a scoundrel who has retired or died
  given: {characters: {ash: {}, bry: {}, cy: {stress: 8, trauma: [cold, soft, vicious]}, dov: {}}}
  steps:
    - {move: begin_xp_review}
    - {move: consequence, character: ash, kind: harm, level: 2}
    - {move: retire, character: ash}
    - {move: accept, character: ash, refused: no_consequence}
    - {move: consequence, character: ash, kind: harm, refused: retired}
    - {move: consequence, character: bry, kind: harm, level: 2}
    - {move: take_harm, character: bry, level: 4}
    - {move: rule_on_harm, character: bry, dies: true}
    - {move: accept, character: bry, refused: no_consequence}
    - {move: consequence, character: cy, kind: harm, level: 2}
    - {move: mark_stress, character: cy}
    - {move: take_trauma, character: cy, condition: haunted, expect: {characters.cy.retired: true}}
    - {move: accept, character: cy, refused: no_consequence}
    - {move: consequence, character: dov, kind: harm, level: 2}
    - {move: set, path: characters.dov.dead, value: true}
    - {move: accept, character: dov, refused: no_consequence}
