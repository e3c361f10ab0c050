- name: Only the best of Skill, gear and background counts
  game: black-light
  given: {characters: {a: {skills: {rigging: 2}, stress: 0}}}
  steps:
    - {move: action, character: a, skill: rigging, gear: true, background: true, expect: {result.light: 2}}
    - {move: action, character: a, skill: zoology, gear: true, background: true, expect: {result.light: 1}}
    - {move: action, character: a, background: true, bargain: It sees you, expect: {result.light: 2}}

- name: Black dice alone are a pool, and no dice at all are the lower of two
  game: black-light
  given: {characters: {a: {stress: 1}}}
  steps:
    - {move: action, character: a, faces: {light: [], black: [6]}, expect: {result.band: full}}
    - {move: action, character: a, faces: {light: [6, 6], black: [6]}, refused: bad_faces}
    - move: action
      character: a
      at_risk: false
      odds: {result.band: {bad: 3/4, partial: 2/9, full: 1/36}, result.panic: {false: 1}}

- name: Each colour takes a free adjustment, and neither goes below none
  game: black-light
  given: {characters: {a: {skills: {survey: 1}, stress: 2}}}
  steps:
    - {move: action, character: a, skill: survey, adjust: 2, adjust_black: -1, expect: {result.light: 3, result.black: 1}}
    - {move: action, character: a, skill: survey, adjust: -4, expect: {result.light: 0, result.black: 2}}
    - {move: action, character: a, gear: true, adjust_black: -9, expect: {result.light: 1, result.black: 0}}
    - {move: action, character: a, adjust: 1001, refused: too_many_dice}

- name: A black one calls for Panic even on a success, and a light one never does
  game: black-light
  given: {characters: {a: {}}}
  steps:
    - {move: action, character: a, gear: true, faces: {light: [1], black: [2]}, expect: {characters.a.prompts: {}}}
    - {move: action, character: a, gear: true, faces: {light: [6], black: [1]}, expect: {result.band: full, characters.a.prompts.p2.prompt: panic}}
    - {move: panic, character: a, faces: [5], expect: {result.outcome: cool, characters.a.prompts: {}}}

- name: A helper must be someone else who is in the field, and can be helped into a Trauma
  game: black-light
  given: {characters: {a: {}, b: {stress: 5}, c: {dead: true}}}
  steps:
    - {move: action, character: a, assist: a, refused: assists_self}
    - {move: action, character: a, assist: c, refused: dead}
    - {move: action, character: a, assist: b, expect: {result.light: 1, characters.b.stress: 0, characters.b.trauma_count: 1}}

- name: Acting against an Agent rolls Void, even when nothing else is at risk
  game: black-light
  given: {characters: {a: {stress: 3, void: 1}, b: {}}}
  steps:
    - {move: action, character: a, against: a, refused: against_self}
    - {move: action, character: a, against: b, gear: true, at_risk: false, odds: {characters.a.void: {1: 5/12, 2: 7/12}}}
    - {move: action, character: a, against: b, faces: {light: [], black: [2, 2, 2, 3]}, expect: {result.void: true, characters.a.void: 2}}

- name: At six Void the Handler is asked, and asked again at the next mark
  game: black-light
  given: {characters: {a: {stress: 0, void: 5}}}
  steps:
    - {move: rule_on_void, character: a, lost: true, refused: prompt_gone}
    - {move: action, character: a, ritual: true, faces: {light: [], black: [2, 2, 2, 2, 2]}, expect: {characters.a.lost: false}}
    - {move: rule_on_void, character: a, lost: false, expect: {characters.a.prompts: {}}}
    - {move: mark_void, character: a, expect: {characters.a.void: 7}}
    - {move: rule_on_void, character: a, lost: true, expect: {characters.a.lost: true}}
    - {move: action, character: a, refused: lost}

- name: Lowering Void withdraws the question, and never raises Void
  game: black-light
  given: {characters: {a: {void: 5}, b: {talents: [hunter], void: 0}}}
  steps:
    - {move: mark_void, character: a}
    - {move: reduce_void, character: a, expect: {characters.a.void: 5, characters.a.prompts: {}}}
    - {move: reduce_void, character: b, expect: {characters.b.void: 0}}

- name: A table can leave Void without a limit
  game: black-light
  given: {options: {lost_at_void: 0}, characters: {a: {void: 5}}}
  steps:
    - {move: mark_void, character: a, amount: 3, expect: {characters.a.void: 8, characters.a.prompts: {}}}

- name: A Combat Roll needs a weapon
  game: black-light
  given: {characters: {a: {}, b: {combat_gear: [A chair leg]}}}
  steps:
    - {move: action, character: a, combat: true, refused: no_weapon}
    - {move: action, character: a, combat: true, anyway: true, expect: {result.black: 1}}
    - {move: action, character: b, combat: true, gear: true, expect: {result.light: 1}}

- name: A success ticks its clock by its effect, and a failure only if the Handler grants some
  game: black-light
  given: {characters: {a: {}}, clocks: {seal: {size: 12}}}
  steps:
    - {move: action, character: a, clock: seal, faces: {black: [4]}, expect: {clocks.seal.filled: 2}}
    - {move: action, character: a, clock: seal, effect: extreme, faces: {black: [6]}, expect: {clocks.seal.filled: 7}}
    - {move: action, character: a, clock: seal, faces: {black: [3]}, expect: {result.effect: zero, clocks.seal.filled: 7}}
    - {move: grant_effect, character: a, effect: limited, expect: {clocks.seal.filled: 8}}

- name: Expertise needs a light die to give up
  game: black-light
  given: {characters: {a: {skills: {history: 2}, expertise: {history: Writing}, stress: 1}}}
  steps:
    - {move: action, character: a, skill: history, use: [expertise], faces: {light: [4], black: [2]}, expect: {result.ticks: 3}}
    - {move: action, character: a, skill: history, use: [expertise], adjust: -2, refused: no_die_to_trade}
    - {move: action, character: a, use: [expertise], refused: not_offered}
