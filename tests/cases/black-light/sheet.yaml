- name: A Talent added on the sheet brings its Void, and taking it off again clears that
  game: black-light
  given: {characters: {a: {talents: [hunter], void: 3}}}
  steps:
    - {move: edit, path: characters.a, fields: {talents: [hunter, savage, Second sight]}, expect: {characters.a.void: 5}}
    - {move: set, path: characters.a.talents, value: [hunter], expect: {characters.a.void: 5}}
    - {move: edit, path: characters.a, fields: {talents: [hunter, savage], void: 2}, expect: {characters.a.void: 2}}

- name: A weapon added on the sheet brings its Burden
  game: black-light
  given: {characters: {a: {burdens: 3}}}
  steps:
    - {move: edit, path: characters.a, fields: {combat_gear: [revolver, machete]}, expect: {characters.a.burdens: 5}}
    - {move: remove, path: characters.a.combat_gear.0, expect: {characters.a.burdens: 4}}
    - {move: edit, path: characters.a, fields: {combat_gear: [], burdens: 1}, expect: {characters.a.burdens: 1}}

- name: A Bond can be betrayed, and a new one starts unbroken
  game: black-light
  given: {characters: {a: {bond: widow}, b: {}}}
  steps:
    - {move: betray_bond, character: b, refused: no_bond}
    - {move: betray_bond, character: a, expect: {characters.a.bond_betrayed: true}}
    - {move: betray_bond, character: a, refused: already_betrayed}
    - {move: set, path: characters.a.bond, value: My bees, expect: {characters.a.bond_betrayed: false}}

- name: Finishing an Agent late keeps what play has given them
  game: black-light
  steps:
    - {move: start_agent, id: a}
    - {move: mark_stress, character: a, amount: 3}
    - {move: mark_void, character: a, amount: 2}
    - {move: rummage, character: a, item: A wet key}
    - {move: edit, path: characters.a, fields: {combat_gear: [machete], talents: [hunter], drive: Find the door, skills.survey: 2}}
    - {move: return_home, character: a}
    - {move: rule_on_shortfall, character: a, burdens: 2}
    - {move: mark_stress, character: a, amount: 3}
    - move: finish_agent
      character: a
      expect:
        characters.a.stress: 4
        characters.a.void: 3
        characters.a.burdens: 4
        characters.a.bag.3: A wet key
        characters.a.open_slots: 2
        characters.a.combat_gear: [machete]
        characters.a.talents: [hunter]
        characters.a.drive: Find the door
        characters.a.skills.survey: 2

- name: So does taking the steps one by one, and again
  game: black-light
  steps:
    - {move: start_agent, id: a}
    - {move: mark_void, character: a}
    - {move: rummage, character: a, item: A wet key}
    - {move: choose_talents, character: a, talents: [hunter], expect: {characters.a.void: 2}}
    - {move: choose_equipment, character: a, bag: [drone, laptop, finch], expect: {characters.a.bag: [drone, laptop, finch, A wet key]}}
    - {move: choose_equipment, character: a, bag: [drone, laptop, scanner], expect: {characters.a.bag: [drone, laptop, scanner, A wet key]}}

- name: A step left to chance keeps what was typed for it
  game: black-light
  steps:
    - {move: start_agent, id: a}
    - {move: choose_talents, character: a, talents: [Second sight], random: true, expect: {characters.a.talents.0: Second sight}}
    - move: choose_equipment
      character: a
      bag: [A wet key]
      combat_gear: [A bat]
      random: true
      expect: {characters.a.bag.0: A wet key, characters.a.open_slots: 3, characters.a.combat_gear: [A bat]}

- name: An Agent does not assist a roll against herself
  game: black-light
  given: {characters: {a: {}, b: {}}}
  steps:
    - {move: action, character: a, against: b, assist: b, refused: assists_target}

- name: Giving up a weapon leaves the starting Burden
  game: black-light
  given: {characters: {a: {combat_gear: [Axe], burdens: 1}}}
  steps:
    - {move: set, path: characters.a.combat_gear, value: [], expect: {characters.a.burdens: 1}}

- name: An edit that states Void and Burdens has the last word, even if they are unchanged
  game: black-light
  given: {characters: {a: {void: 2, burdens: 2}}}
  steps:
    - {move: edit, path: characters.a, fields: {talents: [hunter], void: 2, combat_gear: [Axe], burdens: 2}, expect: {characters.a.void: 2, characters.a.burdens: 2}}

- name: An Agent who is hurt after coming home is sent home again
  game: black-light
  given: {characters: {a: {gold: 5}, b: {}}}
  steps:
    - {move: return_home, character: a}
    - {move: take_harm, character: a, level: 2, text: Cut}
    - {move: send_home, characters: [a, b], expect: {characters.a.prompts.p3.prompt: home}}

- name: No equipment is rolled into a full bag
  game: black-light
  given: {characters: {a: {steps_left: [equipment], bag: [a, b, c, d, e, f]}}}
  steps:
    - {move: roll_equipment, character: a, refused: bag_full}
