- name: A load that is chosen after the payoff restores armor, and a change during the next score does not
  given: {characters: {ash: {load: normal}}}
  steps:
    - {move: engagement, plan: assault, faces: [6]}
    - {move: armor, character: ash}
    - {move: payoff, coin: 2}
    - {move: choose_load, character: ash, load: normal}
    - {move: engagement, plan: assault, faces: [6], expect: {characters.ash.armor.armor: false}}
    - {move: armor, character: ash}
    - {move: choose_load, character: ash, load: heavy, expect: {characters.ash.armor.armor: true}}

- name: Arcane Mind helps a project that looks into the supernatural
  given: {phase: downtime, clocks: {p: {size: 8}}, characters: {ash: {actions: {study: 1}, abilities: [arcane-mind]}}}
  steps:
    - {move: work_on_project, character: ash, action: study, clock: p, use: [arcane-mind], expect: {result.dice: 2}}

- name: A healer may take Rook's Gambit, and pays for it
  given:
    phase: downtime
    characters:
      ash: {harm: [{level: 3, text: Cut}]}
      bry: {actions: {study: 3, tinker: 1}, abilities: [physicker, rooks-gambit]}
  steps:
    - {move: recover, character: ash, healer_quality: 1, use: [rooks-gambit], refused: not_offered}
    - {move: recover, character: ash, healer: bry, faces: [1], expect: {result.dice: 1, characters.bry.stress: 0}}
    - move: recover
      character: ash
      healer: bry
      use: [rooks-gambit]
      expect: {result.dice: 3, characters.bry.stress: 2, characters.ash.stress: 0}

- name: Focused, Shadow and Subterfuge pay for no push in crafting
  given: {phase: downtime, characters: {ash: {abilities: [focused, shadow, subterfuge]}}}
  steps:
    - {move: craft, character: ash, text: A lamp, push: [die], special_armor: true, refused: no_special_armor}
    - {move: reduce_heat, character: ash, action: sway, push: [die], special_armor: true, expect: {characters.ash.stress: 0}}
