- name: A favour from the shared pool buys a light die
  game: black-light
  packs: [..]
  given: {characters: {ida: {stress: 0}}}
  steps:
    - {move: action, character: ida, use: [favour], bargain: It hears you, refused: excluded}
    - {move: hunt, character: ida, use: [favour], faces: {light: [1, 5]}, expect: {sheets.cell.tracks.favours: 0}}
    - {move: hunt, character: ida, use: [favour], refused: cannot_pay}
    - {move: return_home, character: ida, expect: {sheets.cell.tracks.favours: 1}}

- name: A failed ritual fills a track, whose trigger marks Void in the same move
  game: black-light
  packs: [..]
  given: {characters: {ida: {stress: 0, tracks: {exposure: 1}}}}
  steps:
    - {move: action, character: ida, ritual: true, gear: true, odds: {characters.ida.void: {0: 1/2, 1: 1/2}}}
    - {move: action, character: ida, gear: true, faces: {light: [2]}, expect: {characters.ida.tracks.exposure: 1}}

- name: A Talent's modifier waits for its condition
  game: black-light
  packs: [..]
  given: {characters: {ida: {stress: 2, talents: [wired]}}}
  steps:
    - {move: hunt, character: ida, expect: {result.light: 1}}
    - {move: mark_stress, character: ida}
    - {move: hunt, character: ida, expect: {result.light: 2}}

- name: A pack's move has no critical, and its price in Stress can bring a Trauma
  game: black-light
  packs: [..]
  given: {characters: {ida: {stress: 5, skills: {rigging: 1}}}}
  steps:
    - {move: tail, character: ida, skill: rigging, odds: {result.band: {bad: 1/4, partial: 4/9, full: 11/36}}}
    - move: tail
      character: ida
      skill: rigging
      faces: [6, 6]
      expect: {result.band: full, characters.ida.tokens: 1, characters.ida.trauma_count: 1}
