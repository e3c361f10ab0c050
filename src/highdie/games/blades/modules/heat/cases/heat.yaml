- name: High Society takes its heat as downtime ends if there was none as it began, and No Traces looks after that
  given: {crew: {abilities: [high-society, no-traces]}}
  steps:
    - {move: begin_downtime, expect: {crew.rep: 0}}
    - {move: mark_heat, amount: 1}
    - {move: end_downtime, expect: {crew.heat: 0, crew.rep: 1}}
    - {move: mark_heat, amount: 1}
    - {move: begin_downtime, expect: {crew.heat: 0}}
    - {move: mark_heat, amount: 2}
    - {move: end_downtime, expect: {crew.heat: 2, crew.rep: 1}}

- name: Heat rolls over, even at the top wanted level
  given: {crew: {heat: 7, wanted: 3}}
  steps:
    - {move: mark_heat, amount: 4, expect: {crew.heat: 2, crew.wanted: 4}}
    - {move: mark_heat, amount: 8, expect: {crew.heat: 1, crew.wanted: 4}}
    - {move: mark_heat, amount: -3, expect: {crew.heat: 0, crew.wanted: 4}}

- name: Harm costs a die at level 2 and nothing at level 1, and level 3 needs a push or a friend
  given:
    phase: downtime
    crew: {heat: 8}
    characters: {ash: {actions: {sway: 2}, harm: [{level: 1}, {level: 2}, {level: 3}]}}
  steps:
    - {move: reduce_heat, character: ash, action: sway, refused: needs_help}
    - {move: reduce_heat, character: ash, action: sway, push: [effect], refused: no_effect_level}
    - {move: reduce_heat, character: ash, action: sway, push: [act, die], faces: [4, 1], expect: {crew.heat: 6, characters.ash.stress: 4}}
    - {move: reduce_heat, character: ash, action: sway, friend: true, waive: [2], faces: [1, 1, 1], expect: {crew.heat: 5}}

- name: An activity's action roll takes an assist and a bargain
  given:
    phase: downtime
    crew: {heat: 6}
    characters: {ash: {actions: {consort: 1}, harm: [{level: 3, text: Stabbed}]}, bry: {}}
  steps:
    - {move: reduce_heat, character: ash, action: consort, refused: needs_help}
    - {move: reduce_heat, character: ash, action: consort, assist: ash, refused: assists_self}
    - {move: reduce_heat, character: ash, action: consort, assist: bry, bargain: A favor, push: [die], refused: push_and_bargain}
    - move: reduce_heat
      character: ash
      action: consort
      assist: bry
      bargain: A favor
      friend: true
      faces: [1, 1, 2, 6]
      expect: {crew.heat: 3, characters.bry.stress: 1, characters.bry.activities_left: 2, characters.ash.stress: 0}

- name: Foresight pays for an assist on an activity, and that counts as a use
  given:
    phase: score
    crew: {heat: 6, rep: 4}
    characters: {ash: {actions: {consort: 1}}, bry: {abilities: [foresight]}}
  steps:
    - {move: reduce_heat, character: ash, action: consort, pay: rep, use: [foresight], refused: not_offered}
    - {move: reduce_heat, character: ash, action: consort, pay: rep, assist: bry, use: [foresight], faces: [1, 2], expect: {characters.bry.stress: 0}}
    - {move: action, character: ash, action: consort, assist: bry, use: [foresight], faces: [6, 2]}
    - {move: reduce_heat, character: ash, action: consort, pay: rep, assist: bry, use: [foresight], refused: no_uses_left}
    - {move: reduce_heat, character: ash, action: consort, pay: rep, assist: bry, faces: [1, 2], expect: {characters.bry.stress: 1}}
