- name: Someone lost to their vice does nothing, and comes back healed
  given: {phase: downtime, characters: {ash: {harm: [{level: 3}]}}}
  steps:
    - {move: indulge_vice, character: ash, faces: [1, 1]}
    - {move: overindulge, character: ash, choice: lost, expect: {characters.ash.away: lost}}
    - {move: train, character: ash, track: insight, refused: lost}
    - {move: come_back, character: ash, expect: {characters.ash.away: null, characters.ash.harm_levels: []}}

- name: Someone who is tapped needs a new purveyor
  given: {phase: downtime, characters: {ash: {purveyor: Old Wren}}}
  steps:
    - {move: indulge_vice, character: ash, faces: [1, 1]}
    - {move: overindulge, character: ash, choice: tapped}
    - {move: indulge_vice, character: ash, refused: tapped}
    - {move: indulge_vice, character: ash, purveyor: The ferryman, faces: [1, 1], expect: {characters.ash.purveyor: The ferryman}}
