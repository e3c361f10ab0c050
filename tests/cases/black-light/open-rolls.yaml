- name: Sixteen Skills have two throws each, and a full Skill or a spare throw is rolled again
  game: black-light
  given: {options: {starting_points: 3}}
  steps:
    - {move: start_agent, id: a}
    - {move: roll_skill, character: a, faces: {black: [1], light: [1]}, expect: {result.entry: athletics}}
    - {move: roll_skill, character: a, faces: {black: [1], light: [2]}, expect: {characters.a.skills.athletics: 2}}
    - {move: roll_skill, character: a, faces: {black: [1], light: [1]}, expect: {result.entry: "", characters.a.skills.athletics: 2}}
    - {move: roll_skill, character: a, faces: {black: [6], light: [3]}, expect: {result.entry: ""}}
    - {move: roll_skill, character: a, faces: {black: [6], light: [2]}, expect: {characters.a.skills.zoology: 1, characters.a.steps_left.1: stress}}
    - {move: roll_skill, character: a, refused: skill_points}

- name: Ten Talents have three throws each, and each brings its Void
  game: black-light
  given: {options: {starting_talents: 2}}
  steps:
    - {move: start_agent, id: a}
    - {move: roll_talent, character: a, faces: {black: [1], light: [4]}, expect: {characters.a.talents: [bodyguard], characters.a.void: 1}}
    - {move: roll_talent, character: a, faces: {black: [1], light: [6]}, expect: {result.entry: "", characters.a.void: 1}}
    - {move: roll_talent, character: a, faces: {black: [6], light: [1]}, expect: {result.entry: ""}}
    - {move: roll_talent, character: a, faces: {black: [5], light: [6]}, expect: {result.entry: icebreaker, characters.a.void: 2}}
    - {move: roll_talent, character: a, refused: too_many_talents}
    - {move: finish_agent, character: a, expect: {characters.a.talents: [bodyguard, icebreaker], characters.a.void: 2}}

- name: Equipment is rolled a piece at a time, and a weapon brings its Burden
  game: black-light
  steps:
    - {move: start_agent, id: a}
    - {move: roll_equipment, character: a, faces: {black: [1], light: [1]}, expect: {characters.a.open_slots: 5}}
    - {move: roll_equipment, character: a, faces: {black: [1], light: [1]}, expect: {result.entry: "", characters.a.open_slots: 5}}
    - {move: roll_equipment, character: a, faces: {black: [1], light: [2]}}
    - {move: roll_equipment, character: a, faces: {black: [1], light: [3]}}
    - {move: roll_equipment, character: a, refused: too_much_equipment}
    - {move: roll_equipment, character: a, table: combat_gear, faces: {black: [1], light: [1]}, expect: {characters.a.burdens: 2}}
    - {move: finish_agent, character: a, expect: {characters.a.open_slots: 3, characters.a.burdens: 2}}
    - {move: roll_equipment, character: a, refused: creation_over}
