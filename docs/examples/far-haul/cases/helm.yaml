- name: Slingshot adds a die to desperate flying
  packs: [..]
  given: {characters: {io: {actions: {pilot: 1}, abilities: [slingshot]}}}
  steps:
    - {move: action, character: io, action: pilot, position: risky, faces: [4], expect: {result.dice: 1}}
    - move: action
      character: io
      action: pilot
      position: desperate
      odds: {result.band: {bad: 1/4, partial: 4/9, full: 5/18, critical: 1/36}}
