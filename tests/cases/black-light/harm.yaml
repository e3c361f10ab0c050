- name: Harm costs effect and a light die, once for each row, unless it does not bear
  game: black-light
  given: {characters: {a: {skills: {firearms: 2}, harm: [{level: 1}, {level: 1}, {level: 2}, {level: 2}]}}}
  steps:
    - {move: action, character: a, skill: firearms, faces: {light: [6], black: [2]}, expect: {result.effect: limited}}
    - {move: action, character: a, skill: firearms, waive: [2], faces: {light: [6, 6], black: [2]}, expect: {result.effect: limited}}
    - {move: action, character: a, skill: firearms, harm_applies: false, faces: {light: [6, 6], black: [2]}, expect: {result.effect: standard}}
    - {move: action, character: a, expect: {result.light: 0, result.black: 1}}
    - {move: hunt, character: a, skill: firearms, expect: {result.light: 3}}

- name: Level 3 needs help or a push to act
  game: black-light
  given: {characters: {a: {harm: [{level: 3}]}, b: {}}}
  steps:
    - {move: action, character: a, refused: needs_help}
    - {move: action, character: a, assist: b, expect: {characters.a.stress: 1}}
    - {move: action, character: a, push_to_act: true, expect: {characters.a.stress: 2, result.black: 2}}

- name: Harm past the last row is the Handler's to rule on
  game: black-light
  given: {characters: {a: {harm: [{level: 3}]}}}
  steps:
    - {move: take_harm, character: a, level: 5, refused: off_track}
    - {move: take_harm, character: a, level: 3, expect: {result.level: 4, characters.a.dead: false}}
    - {move: rule_on_harm, character: a, dies: false, text: Loses the arm, expect: {characters.a.dead: false}}
    - {move: rule_on_harm, character: a, dies: true, refused: prompt_gone}

- name: Coming home allows one Healing roll, which has no critical and rolls over
  game: black-light
  given: {characters: {a: {harm: [{level: 3}, {level: 1}], healing: 2, gold: 1}, b: {skills: {medicine: 2}}}}
  steps:
    - {move: heal, character: a, refused: no_healing_roll}
    - {move: return_home, character: a}
    - {move: heal, character: a, healer: a, refused: heals_self}
    - {move: heal, character: a, odds: {result.ticks: {1: 3/4, 2: 2/9, 3: 1/36}}}
    - {move: heal, character: a, healer: b, faces: [6, 6], expect: {result.band: full, characters.a.harm_levels: [2], characters.a.healing: 1}}
    - {move: heal, character: a, refused: no_healing_roll}
    - {move: heal, character: b, refused: no_harm}
