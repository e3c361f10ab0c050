# The plainest reading of the rulings, at their edges.

- name: Each benefit of pushing is taken once
  given: {characters: {ash: {}}}
  steps:
    - {move: action, character: ash, action: prowl, push: [die, die], refused: push_repeated}
    - {move: action, character: ash, action: prowl, push: [die, effect, act], faces: [6], expect: {characters.ash.stress: 6}}

- name: Naming a die that comes by itself adds no second one, and is refused where it does not fit
  given: {characters: {ash: {actions: {skirmish: 1}, abilities: [bodyguard]}, bry: {}}}
  steps:
    - {move: resist, character: ash, attribute: prowess, use: [bodyguard], refused: not_offered}
    - {move: consequence, character: bry, kind: harm, level: 2}
    - {move: protect, character: ash, teammate: bry}
    - {move: resist, character: ash, attribute: prowess, use: [bodyguard], faces: [6, 1], expect: {result.dice: 2}}

- name: Foresight used beforehand leaves two uses for the score, and a linked plan gives no more
  given: {characters: {ash: {}, bry: {abilities: [foresight]}}}
  steps:
    - {move: action, character: ash, action: survey, assist: bry, use: [foresight], faces: [4]}
    - {move: engagement, plan: assault, faces: [1], expect: {characters.ash.last_roll: null, characters.ash.prompts: {}}}
    - {move: action, character: ash, action: hunt, assist: bry, use: [foresight], faces: [6]}
    - {move: action, character: ash, action: hunt, assist: bry, use: [foresight], faces: [6], expect: {characters.bry.stress: 0}}
    - {move: engagement, plan: social, faces: [6]}
    - {move: action, character: ash, action: hunt, assist: bry, use: [foresight], refused: no_uses_left}

- name: An item is known however its name is written, and anything else is a write-in
  given: {characters: {ash: {playbook: cutter, load: heavy}}}
  steps:
    - {move: use_item, character: ash, item: manacles-and-chain, expect: {characters.ash.load_used: 0}}
    - {move: use_item, character: ash, item: manacles-&-chain, refused: item_carried}
    - {move: use_item, character: ash, item: large weapon, expect: {characters.ash.load_used: 2}}
    - {move: use_item, character: ash, item: The lantern of Osk, expect: {characters.ash.items: [manacles-chain, large-weapon, The lantern of Osk]}}

- name: Effect is summed with the critical before it is clamped, and reduced after
  given: {characters: {ash: {actions: {wreck: 2}, harm: [{level: 1, text: Sore}]}}, clocks: {wall: {size: 24}}}
  steps:
    - {move: action, character: ash, action: wreck, effect: zero, faces: [6, 6], expect: {result.effect: zero}}
    - {move: action, character: ash, action: wreck, effect: extreme, factors: {scale: 2}, clock: wall, faces: [6, 6], expect: {clocks.wall.filled: 5}}
    - {move: consequence, character: ash, kind: reduced_effect}
    - {move: accept, character: ash, expect: {clocks.wall.filled: 3}}

- name: An older consequence is answered first, against the roll that brought it
  given: {characters: {ash: {actions: {wreck: 1}}}, clocks: {wall: {size: 8}, door: {size: 8}}}
  steps:
    - {move: action, character: ash, action: wreck, clock: wall, faces: [4]}
    - {move: consequence, character: ash, kind: reduced_effect}
    - {move: action, character: ash, action: wreck, clock: door, faces: [4]}
    - {move: consequence, character: ash, kind: lost_opportunity}
    - {move: consequence, character: ash, kind: worse_position}
    - {move: accept, character: ash, expect: {clocks.wall.filled: 1, clocks.door.filled: 2}}
    - {move: resist, character: ash, attribute: prowess, faces: [6], expect: {result.level: 0}}
    - {move: accept, character: ash, expect: {result.kind: worse_position}}

- name: Harm past the last row kills nobody, and costs no die on resistance
  given: {characters: {ash: {actions: {prowl: 1}, healing: 3, harm: [{level: 3}, {level: 2}, {level: 2}]}}}
  steps:
    - {move: take_harm, character: ash, level: 2, text: Cut, expect: {characters.ash.harm_levels: [3, 2, 2], characters.ash.dead: false, characters.ash.healing: 0}}
    - {move: resist, character: ash, attribute: prowess, faces: [6], expect: {result.dice: 1}}

- name: A leader who does not roll pays for the failures, even into a trauma
  given: {characters: {ash: {stress: 8}, bry: {}, cor: {}}}
  steps:
    - move: group_action
      leader: ash
      members: [bry, cor]
      action: prowl
      position: desperate
      faces: {bry: [1, 6], cor: [2, 2]}
      expect: {result.effect: zero, characters.ash.stress: 0, characters.ash.trauma_count: 1, characters.ash.xp.prowess: 0}

- name: Amending to zero dice keeps the first face and adds one
  given: {characters: {ash: {actions: {prowl: 1}}}}
  steps:
    - {move: action, character: ash, action: prowl, faces: [6]}
    - {move: amend, change: {adjust: -1}, faces: [4], expect: {result.band: partial, result.dice: 0}}
    - {move: amend, change: {adjust: 0}, expect: {result.band: full}}

- name: Harm and trauma cannot be set past their boxes
  given: {characters: {ash: {}}}
  steps:
    - {move: set, path: characters.ash.harm, value: [{level: 3}, {level: 3}], anyway: true, refused: off_track}
    - {move: set, path: characters.ash.harm, value: [{level: 3}, {level: 1}, {level: 1}], expect: {characters.ash.harm_levels: [3, 1, 1]}}
    - {move: set, path: characters.ash.harm.0.level, value: 1, refused: off_track}
    - {move: set, path: characters.ash.trauma, value: [cold, soft, haunted, vicious, reckless], refused: off_track}
    - {move: set, path: characters.ash.trauma, value: [cold, soft, haunted, vicious], expect: {characters.ash.trauma_count: 4}}

- name: The kit's Ghost Fighter is Arcane Fighter
  given: {characters: {ash: {playbook: cutter}}}
  steps:
    - {move: mark_xp, character: ash, track: playbook, amount: 8}
    - {move: advance, character: ash, ability: Ghost Fighter, expect: {characters.ash.abilities: [arcane-fighter]}}
