- name: Home restores Grit and brings Stress down to one, never up
  game: black-light
  given: {characters: {a: {stress: 4, grit_spent: true, gold: 5, burdens: 2}, b: {stress: 0, gold: 1}}}
  steps:
    - move: return_home
      character: a
      to_cache: 1
      expect: {characters.a.stress: 1, characters.a.grit_spent: false, characters.a.gold: 2, characters.a.cache: 1, characters.a.burdens: 2}
    - {move: return_home, character: b, expect: {characters.b.stress: 0, characters.b.prompts: {}}}

- name: The Handler sends everyone home, and each settles up for themselves
  game: black-light
  given: {characters: {a: {gold: 5, burdens: 2}, b: {gold: 1}}}
  steps:
    - {move: send_home, characters: [a, b], expect: {characters.a.gold: 5}}
    - {move: send_home, characters: [a]}
    - {move: return_home, character: a, to_cache: 3, expect: {characters.a.cache: 3, characters.a.prompts: {}}}

- name: Shaken comes home with an Agent unless the table clears all Stress there
  game: black-light
  given: {characters: {a: {stress: 2, gold: 2}}}
  steps:
    - {move: panic, character: a, faces: [6]}
    - {move: return_home, character: a, expect: {characters.a.harm_levels: [1]}}
    - {move: set, path: options.home_stress, value: 0}
    - {move: return_home, character: a, expect: {characters.a.harm_levels: [], characters.a.may_heal: false}}

- name: A shortfall takes all the Gold and asks the Handler
  game: black-light
  given: {characters: {a: {gold: 1, burdens: 3, cache: 9}}}
  steps:
    - {move: return_home, character: a, to_cache: 1, refused: not_enough_gold}
    - {move: return_home, character: a, expect: {result.shortfall: 2, characters.a.gold: 0, characters.a.cache: 9}}
    - {move: rule_on_shortfall, character: a, burdens: 1, expect: {characters.a.burdens: 4, characters.a.prompts: {}}}

- name: An Agent may retire once the Drive is achieved
  game: black-light
  given: {characters: {a: {gold: 2, cache: 49}}}
  steps:
    - {move: retire, character: a, refused: drive_not_achieved}
    - {move: return_home, character: a, to_cache: 1, expect: {result.drive_achieved: true, characters.a.retired: false}}
    - {move: retire, character: a, expect: {characters.a.retired: true}}
