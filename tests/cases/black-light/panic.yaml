- name: A Stress roll is likelier to mark the calm
  game: black-light
  given: {characters: {a: {stress: 0}, b: {stress: 4}}}
  steps:
    - {move: stress_roll, character: a, odds: {result.marked: {true: 1}}}
    - {move: stress_roll, character: b, odds: {characters.b.stress: {4: 2/3, 5: 1/3}}}

- name: The Handler calls for rolls, and the rolls answer
  game: black-light
  given: {characters: {a: {}, b: {}}}
  steps:
    - {move: call_for_stress, characters: [a], trigger: helplessness, expect: {characters.a.prompts.p1.question: "Make a Stress roll: Being helpless"}}
    - {move: call_for_panic, characters: [b], trigger: The mirror, expect: {characters.b.prompts.p2.question: "Roll for Panic: The mirror"}}
    - {move: stress_roll, character: a, faces: [1], expect: {characters.a.prompts: {}}}
    - {move: panic, character: b, expect: {result.trauma: false}}

- name: Stress dealt without a roll loses its excess to the Trauma
  game: black-light
  given: {characters: {a: {stress: 5}, b: {}}}
  steps:
    - {move: deal_stress, characters: [a, b, b], amount: 3, expect: {characters.a.stress: 0, characters.a.trauma_count: 1, characters.b.stress: 4}}

- name: A twitch can break both the Agent and an ally, and passes over the dead
  game: black-light
  given: {characters: {a: {stress: 5}, b: {stress: 5}, c: {dead: true}}}
  steps:
    - move: panic
      character: a
      near: [a, b, b, c]
      faces: [2]
      expect: {result.trauma: true, characters.a.stress: 0, characters.b.stress: 0, characters.b.trauma_count: 1, characters.c.stress: 1}

- name: Eleven is one Trauma, and Stress for those near
  game: black-light
  given: {characters: {a: {stress: 5}, b: {}}}
  steps:
    - {move: panic, character: a, near: [b], faces: [6], expect: {characters.a.stress: 0, characters.a.trauma_count: 1, characters.b.stress: 2, characters.b.prompts: {}}}

- name: Each Agent rolls at most once in a chain, down any branch
  game: black-light
  given: {characters: {a: {stress: 3}, b: {stress: 3}, c: {stress: 3}, d: {}}}
  steps:
    - {move: panic, character: a, near: [b, c], faces: [6], expect: {characters.b.stress: 3, characters.d.prompts: {}}}
    - {move: panic, character: b, near: [a, c, d], faces: [6], expect: {characters.a.prompts: {}, characters.d.prompts.p2.prompt: panic}}
    - {move: panic, character: d, faces: [1]}
    - move: panic
      character: c
      near: [a, b, d]
      faces: [6]
      expect: {characters.a.prompts: {}, characters.b.prompts: {}, characters.c.prompts: {}, characters.d.prompts: {}}
    - {move: mark_stress, character: a, amount: 3}
    - {move: panic, character: a, near: [b], faces: [6], expect: {characters.b.prompts.p6-2.prompt: panic}}

- name: Shaken ends at zero Stress even after a full row moved it up
  game: black-light
  given: {characters: {a: {stress: 2, harm: [{level: 1}, {level: 1}], healing: 2}}}
  steps:
    - {move: panic, character: a, faces: [6], expect: {characters.a.harm_levels: [2, 1, 1], characters.a.healing: 0}}
    - {move: mark_stress, character: a, amount: -1, expect: {characters.a.harm_levels: [2, 1, 1]}}
    - {move: mark_stress, character: a, amount: -1, expect: {characters.a.harm_levels: [1, 1]}}

- name: A Trauma ends Shaken too
  game: black-light
  given: {characters: {a: {stress: 5}}}
  steps:
    - {move: panic, character: a, faces: [3], expect: {characters.a.harm.0.text: Shaken}}
    - {move: mark_stress, character: a, expect: {result.trauma: true, characters.a.harm: []}}

- name: Diminished takes Expertise before points, once, and nothing from the unskilled
  game: black-light
  given: {characters: {a: {stress: 4, skills: {theology: 2}, expertise: {theology: Spellcraft}}, b: {stress: 4}}}
  steps:
    - {move: panic, character: a, faces: [6]}
    - {move: lose_skill, character: a, skill: theology, expect: {characters.a.skills.theology: 2, characters.a.expertise: {}}}
    - {move: lose_skill, character: a, skill: theology, refused: not_diminished}
    - {move: panic, character: b, faces: [6], expect: {result.outcome: diminished, characters.b.prompts: {}}}

- name: Each Trauma is taken once, and the fourth is an exit
  game: black-light
  given: {characters: {a: {stress: 5, trauma: [cold, soft]}}}
  steps:
    - {move: take_trauma, character: a, condition: haunted, refused: no_trauma_owed}
    - {move: mark_stress, character: a, expect: {characters.a.retired: false}}
    - {move: take_trauma, character: a, condition: Cold, refused: trauma_repeated}
    - {move: take_trauma, character: a, condition: haunted}
    - {move: make_exit, character: a, refused: prompt_gone}
    - {move: mark_stress, character: a, amount: 6, expect: {characters.a.trauma_count: 4, characters.a.retired: true}}
    - {move: take_trauma, character: a, condition: Hollow, expect: {characters.a.trauma: [cold, soft, haunted, Hollow]}}
    - {move: hunt, character: a, refused: retired}
    - {move: make_exit, character: a, text: Holds the door, dies: true, expect: {characters.a.dead: true, characters.a.prompts: {}}}
