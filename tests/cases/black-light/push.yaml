- name: A push replaces the roll and moves its clock by the difference
  game: black-light
  given: {characters: {a: {stress: 0}}, clocks: {seal: {size: 6, filled: 1}}}
  steps:
    - {move: push, character: a, refused: no_roll}
    - {move: action, character: a, gear: true, clock: seal, faces: {light: [2]}, expect: {characters.a.can_push: true}}
    - {move: push, character: a, faces: {light: [4], black: [2]}, expect: {result.better: true, clocks.seal.filled: 3}}
    - {move: push, character: a, faces: {light: [5], black: [2, 2]}, expect: {result.better: false, clocks.seal.filled: 3}}
    - {move: push, character: a, faces: {light: [3], black: [2, 2, 2]}, expect: {result.worse: true, clocks.seal.filled: 1, characters.a.stress: 3}}

- name: A push takes back only the ticks that the clock took
  game: black-light
  given: {characters: {a: {}}, clocks: {seal: {size: 4, filled: 3}}}
  steps:
    - {move: action, character: a, clock: seal, faces: {black: [4]}, expect: {clocks.seal.filled: 4}}
    - {move: push, character: a, faces: {black: [2, 2]}, expect: {clocks.seal.filled: 3}}

- name: The odds of a push give doing better beside Panic
  game: black-light
  given: {characters: {a: {}}}
  steps:
    - {move: action, character: a, gear: true, faces: {light: [4], black: [2]}}
    - {move: push, character: a, odds: {result.better: {true: 91/216, false: 125/216}, result.panic: {true: 11/36, false: 25/36}}}

- name: A push into a Trauma rerolls with no Stress dice
  game: black-light
  given: {characters: {a: {stress: 5}}}
  steps:
    - {move: action, character: a, faces: {black: [2, 2, 2, 2, 2]}}
    - {move: push, character: a, faces: {light: [6, 4]}, expect: {result.band: partial, characters.a.stress: 0, characters.a.trauma_count: 1}}

- name: A pushed ritual still rolls and marks Void
  game: black-light
  given: {characters: {a: {stress: 0, void: 1}}}
  steps:
    - {move: action, character: a, ritual: true, gear: true, faces: {light: [3], black: [2]}}
    - {move: push, character: a, faces: {light: [4], black: [4, 2]}, expect: {characters.a.void: 2, characters.a.can_push: false}}
    - {move: push, character: a, refused: cannot_push}

- name: Rolling for Panic does not make the roll pushable
  game: black-light
  given: {characters: {a: {}}}
  steps:
    - {move: action, character: a, faces: {black: [1]}}
    - {move: panic, character: a, faces: [1]}
    - {move: push, character: a, refused: cannot_push}

- name: A helper pays for each push while they are still there
  game: black-light
  given: {characters: {a: {}, b: {stress: 0}}}
  steps:
    - {move: action, character: a, assist: b, faces: {light: [2], black: [2]}}
    - {move: push, character: a, faces: {light: [2], black: [2, 2]}, expect: {characters.b.stress: 2}}
    - {move: push, character: a, faces: {light: [2], black: [2, 2, 2]}, expect: {characters.b.stress: 3}}
    - {move: remove, path: characters.b}
    - {move: push, character: a, adjust: -1, expect: {result.light: 0, result.black: 4}}

- name: The moment to push passes with a hunt
  game: black-light
  given: {characters: {a: {}}}
  steps:
    - {move: action, character: a, faces: {black: [2]}}
    - {move: hunt, character: a}
    - {move: push, character: a, refused: no_roll}
