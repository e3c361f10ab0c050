- name: Eight-sided dice have their own bands, and two sevens are a critical
  packs: [..]
  given: {characters: {ash: {actions: {move: 2}}}}
  steps:
    - {move: action, character: ash, action: move, odds: {result.band: {bad: 1/4, partial: 5/16, full: 3/8, critical: 1/16}}}
    - {move: action, character: ash, action: move, faces: [9, 1], refused: bad_faces}
    - {move: action, character: ash, action: move, faces: [7, 8], expect: {result.band: critical, characters.ash.tracks.drive: 5}}

- name: A push and an assist have their prices, and earn nothing back
  packs: [..]
  given: {characters: {ash: {}, bo: {}}}
  steps:
    - {move: action, character: ash, action: move, assist: bo, faces: [8], expect: {characters.ash.tracks.drive: 2, characters.bo.tracks.drive: 1}}
    - {move: action, character: ash, action: move, push: [die], faces: [8], expect: {characters.ash.tracks.drive: 0}}
    - {move: action, character: ash, action: move, push: [die], refused: cannot_pay}

- name: A flashback marks the pack's own stress, as far as there is room
  packs: [..]
  given: {characters: {ash: {}}}
  steps:
    - {move: flashback, character: ash, stress: 2, expect: {characters.ash.tracks.stress: 2}}
    - {move: flashback, character: ash, stress: 2, refused: cannot_pay}

- name: A pack's move answers a consequence once, and harm fills its track
  packs: [..]
  given: {characters: {ash: {tracks: {hurt: 2}}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: resist, character: ash, faces: [5], expect: {characters.ash.prompts.p1.level: 2, characters.ash.tracks.drive: 1}}
    - {move: resist, character: ash, refused: already_resisted}
    - {move: accept, character: ash, expect: {characters.ash.tracks.hurt: 0, characters.ash.tracks.stress: 1}}

- name: A group throws the same dice, and each who rolled earns
  packs: [..]
  given: {characters: {ash: {actions: {move: 1}}, bo: {actions: {move: 1}}}}
  steps:
    - move: group_action
      leader: ash
      members: [ash, bo]
      action: move
      faces: {ash: [4], bo: [7]}
      expect: {result.band: full, result.failures: 1, characters.ash.tracks.drive: 4, characters.bo.tracks.drive: 4}
