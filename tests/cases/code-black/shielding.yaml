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
