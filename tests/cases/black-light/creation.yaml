- name: The eight steps, chosen, rolled and written in
  game: black-light
  steps:
    - {move: start_agent, id: a, expect: {characters.a.next_step: background, characters.a.kit: [smartphone, flashlight, cash]}}
    - {move: choose_background, character: a, faces: {black: [2], light: [1]}, expect: {characters.a.background: detective}}
    - {move: choose_skills, character: a, skills: {survey: 2, firearms: 2, influence: 2, history: 1}, expertise: {survey: People}}
    - {move: note_stress, character: a, expect: {characters.a.stress: 1, characters.a.burdens: 1}}
    - {move: choose_talents, character: a, talents: [hunter, savage], expect: {characters.a.void: 2, characters.a.next_step: drive}}
    - {move: choose_drive, character: a, drive: sister, expect: {characters.a.drive: sister}}
    - {move: choose_bond, character: a, bond: My bees, expect: {characters.a.bond: My bees}}
    - {move: choose_equipment, character: a, bag: [drone], combat_gear: [revolver, machete], expect: {characters.a.burdens: 3, characters.a.open_slots: 3}}
    - {move: choose_name, character: a, name: Ida, look: Tired, expect: {characters.a.name: Ida, characters.a.next_step: null}}
    - {move: choose_talents, character: a, talents: [], refused: creation_over}

- name: The rest can be left to chance, and what was chosen stays
  game: black-light
  steps:
    - {move: start_agent, id: a, name: Ida}
    - {move: choose_talents, character: a, talents: [hunter]}
    - {move: choose_bond, character: a, bond: My bees}
    - move: finish_agent
      character: a
      expect: {characters.a.creating: false, characters.a.name: Ida, characters.a.talents: [hunter], characters.a.bond: My bees, characters.a.open_slots: 3}
    - {move: finish_agent, character: a, refused: creation_over}

- name: A step taken again replaces what it cost
  game: black-light
  steps:
    - {move: start_agent, id: a}
    - {move: choose_talents, character: a, talents: [hunter, savage, wrencher], expect: {characters.a.void: 3}}
    - {move: choose_talents, character: a, talents: [], expect: {characters.a.void: 0}}
    - {move: choose_equipment, character: a, expect: {characters.a.burdens: 2}}
    - {move: note_stress, character: a, expect: {characters.a.burdens: 2}}
    - {move: choose_equipment, character: a, combat_gear: [], expect: {characters.a.burdens: 1, characters.a.next_step: background}}

- name: Creation has limits, which the Handler can waive
  game: black-light
  steps:
    - {move: start_agent, id: a}
    - {move: choose_skills, character: a, skills: {survey: 2}, refused: skill_points}
    - {move: choose_skills, character: a, skills: {survey: 2, history: 2, rigging: 2, zoology: 2}, expertise: {survey: People}, refused: skill_points}
    - {move: choose_skills, character: a, skills: {survey: 1, history: 2, rigging: 2, zoology: 2}, expertise: {survey: People}, refused: expertise_too_soon}
    - {move: choose_skills, character: a, skills: {survey: 4, history: 4}, anyway: true, refused: off_track}
    - {move: choose_equipment, character: a, bag: [drone, laptop, finch, scanner], refused: too_much_equipment}
    - {move: choose_talents, character: a, talents: [hunter, savage, wrencher, herculean], refused: too_many_talents}
    - {move: choose_talents, character: a, talents: [hunter, savage, wrencher, herculean], anyway: true, expect: {characters.a.void: 4}}

- name: An Agent can be written in free of those limits, or taken ready-made
  game: black-light
  steps:
    - {move: add_character, id: a, name: Ida, skills: {survey: 1}, expect: {characters.a.skills.survey: 1, characters.a.next_step: null}}
    - {move: add_character, id: b, ready_made: dale, expect: {characters.b.name: Dale Rusk, characters.b.void: 2, characters.b.burdens: 3}}

- name: A table reads the black die first
  game: black-light
  steps:
    - {move: roll_table, table: bonds, faces: {black: [1], light: [6]}, expect: {result.entry: widow}}
    - {move: roll_table, table: bonds, faces: {black: [6], light: [1]}, expect: {result.entry: unit}}

- name: Without the pack of tables there is nothing to roll on
  game: black-light
  given: {packs: [core]}
  steps:
    - {move: roll_table, table: drives, refused: no_row}
    - {move: random_agent, refused: no_row}
