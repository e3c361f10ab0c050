# The plainest reading of the rulings, at their edges.

- name: Shaken ends when Stress is set to zero by hand, and not when it is only lowered
  game: black-light
  given: {characters: {ida: {stress: 3, harm: [{level: 1, text: Cut}, {level: 1, text: Sore}]}}}
  steps:
    - {move: panic, character: ida, faces: [5], expect: {characters.ida.harm_levels: [2, 1, 1]}}
    - {move: set, path: characters.ida.stress, value: 1, expect: {characters.ida.harm_levels: [2, 1, 1]}}
    - {move: set, path: characters.ida.stress, value: 0, expect: {characters.ida.harm_levels: [1, 1]}}
    - {move: undo, expect: {characters.ida.stress: 1, characters.ida.harm_levels: [2, 1, 1]}}

- name: Factors change effect as in Blades, for a push too
  game: black-light
  given: {characters: {ida: {stress: 0}}, clocks: {door: {size: 8}}}
  steps:
    - {move: action, character: ida, gear: true, factors: {potency: 2, scale: -1}, clock: door, faces: {light: [2]}, expect: {clocks.door.filled: 0}}
    - {move: push, character: ida, faces: {light: [6], black: [2]}, expect: {result.effect: great, clocks.door.filled: 3}}

- name: A ritual pushed into a Trauma keeps only its Void dice
  game: black-light
  given: {characters: {ida: {stress: 5, void: 1, skills: {theology: 1}}}}
  steps:
    - {move: action, character: ida, skill: theology, ritual: true, faces: {light: [3], black: [2, 2, 2, 2, 2, 2]}}
    - {move: push, character: ida, faces: {light: [6], black: [2]}, expect: {characters.ida.trauma_count: 1, characters.ida.void: 1}}

- name: An Agent's harm and Trauma cannot be set past their boxes
  game: black-light
  given: {characters: {ida: {}}}
  steps:
    - {move: set, path: characters.ida.harm, value: [{level: 2}, {level: 2}, {level: 2}], refused: off_track}
    - {move: set, path: characters.ida.trauma, value: [cold, soft, haunted, vicious, reckless], refused: off_track}
