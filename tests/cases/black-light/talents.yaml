- name: Battlefrenzy pays for one push with Grit
  game: black-light
  given: {characters: {a: {talents: [battlefrenzy]}, b: {}}}
  steps:
    - {move: action, character: a, assist: b, faces: {light: [2], black: [2]}}
    - move: push
      character: a
      use: [battlefrenzy]
      faces: {light: [2], black: [2]}
      expect: {characters.a.stress: 1, characters.a.grit_spent: true, characters.b.stress: 3}
    - {move: push, character: a, use: [battlefrenzy], refused: no_grit}

- name: Wrencher pays for one push with Grit
  game: black-light
  given: {characters: {a: {talents: [wrencher]}, b: {}}}
  steps:
    - {move: action, character: a, assist: b, faces: {light: [2], black: [2]}}
    - move: push
      character: a
      use: [wrencher]
      faces: {light: [2], black: [2]}
      expect: {characters.a.stress: 1, characters.a.grit_spent: true, characters.b.stress: 3}
    - {move: push, character: a, use: [wrencher], refused: no_grit}

- name: Physicker pays for one push with Grit
  game: black-light
  given: {characters: {a: {talents: [physicker]}, b: {}}}
  steps:
    - {move: action, character: a, assist: b, faces: {light: [2], black: [2]}}
    - move: push
      character: a
      use: [physicker]
      faces: {light: [2], black: [2]}
      expect: {characters.a.stress: 1, characters.a.grit_spent: true, characters.b.stress: 3}
    - {move: push, character: a, use: [physicker], refused: no_grit}

- name: Icebreaker pays for one push with Grit
  game: black-light
  given: {characters: {a: {talents: [icebreaker]}, b: {}}}
  steps:
    - {move: action, character: a, assist: b, faces: {light: [2], black: [2]}}
    - move: push
      character: a
      use: [icebreaker]
      faces: {light: [2], black: [2]}
      expect: {characters.a.stress: 1, characters.a.grit_spent: true, characters.b.stress: 3}
    - {move: push, character: a, use: [icebreaker], refused: no_grit}

- name: Herculean costs one Stress, which is in the roll, and not again at a push
  game: black-light
  given: {characters: {a: {talents: [herculean]}}}
  steps:
    - {move: action, character: a, use: [herculean], faces: {black: [2, 2]}, expect: {characters.a.stress: 2}}
    - {move: push, character: a, expect: {characters.a.stress: 3}}
    - {move: feat, character: a, talent: herculean, expect: {characters.a.stress: 4}}

- name: Gunslinger costs one Stress, which is in the roll, and not again at a push
  game: black-light
  given: {characters: {a: {talents: [gunslinger]}}}
  steps:
    - {move: action, character: a, use: [gunslinger], faces: {black: [2, 2]}, expect: {characters.a.stress: 2}}
    - {move: push, character: a, expect: {characters.a.stress: 3}}
    - {move: feat, character: a, talent: gunslinger, expect: {characters.a.stress: 4}}

- name: Bodyguard adds effect to Survey when it is called on
  game: black-light
  given: {characters: {a: {talents: [bodyguard]}}}
  steps:
    - {move: action, character: a, skill: survey, faces: {black: [6]}, expect: {result.effect: standard}}
    - {move: action, character: a, skill: survey, use: [bodyguard], faces: {black: [6]}, expect: {result.effect: great}}
    - {move: action, character: a, skill: history, use: [bodyguard], refused: not_offered}

- name: Savage adds a light die to Influence
  game: black-light
  given: {characters: {a: {talents: [savage], skills: {influence: 1}}}}
  steps:
    - {move: action, character: a, skill: influence, use: [savage], expect: {result.light: 2}}
    - {move: action, character: a, skill: firearms, use: [savage], refused: not_offered}

- name: Hunter adds a light die to any way of hiding, for those who have it
  game: black-light
  given: {characters: {a: {talents: [hunter]}, b: {}}}
  steps:
    - {move: action, character: a, gear: true, use: [hunter], expect: {result.light: 2}}
    - {move: action, character: b, use: [hunter], refused: not_offered}
    - {move: feat, character: a, talent: hunter, refused: not_offered}

- name: Hard to Kill lightens each penalty and leaves level 4 fatal
  game: black-light
  given: {characters: {a: {talents: [hard-to-kill], skills: {athletics: 2}, stress: 0}}}
  steps:
    - {move: take_harm, character: a, level: 1}
    - {move: action, character: a, skill: athletics, faces: {light: [6, 6]}, expect: {result.effect: standard}}
    - {move: take_harm, character: a, level: 2}
    - {move: action, character: a, skill: athletics, faces: {light: [6, 6]}, expect: {result.effect: limited}}
    - {move: take_harm, character: a, level: 3}
    - {move: action, character: a, skill: athletics, faces: {light: [6]}, expect: {result.effect: limited}}
    - {move: take_harm, character: a, level: 4}
    - {move: rule_on_harm, character: a, dies: true, expect: {characters.a.dead: true}}

- name: Physicker gives teammates one healing die, and the Physicker none
  game: black-light
  given:
    characters:
      a: {talents: [physicker], harm: [{level: 2}], may_heal: true}
      b: {harm: [{level: 3}], may_heal: true}
      c: {talents: [physicker], dead: true}
  steps:
    - {move: heal, character: a, expect: {result.dice: 0}}
    - {move: set, path: characters.c.dead, value: false}
    - {move: heal, character: b, expect: {result.dice: 1}}
