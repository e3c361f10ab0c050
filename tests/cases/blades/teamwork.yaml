# Group actions, protecting, setups and trades.

- name: Each member rolls with their own push, bargain and harm, and one is assisted from outside
  given:
    characters: {ash: {actions: {prowl: 1}}, bry: {actions: {prowl: 2}, harm: [{level: 2}]}, cor: {}, dov: {}}
    clocks: {yard: {size: 8}}
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], action: prowl, assist: bry, refused: assists_self}
    - {move: group_action, leader: ash, members: [bry], action: prowl, assist: ash, refused: leader_assists}
    - {move: group_action, leader: ash, members: [bry], action: prowl, assist: dov, assisted: cor, refused: not_a_member}
    - {move: group_action, leader: ash, action: prowl, refused: no_members}
    - move: group_action
      leader: ash
      members: [ash, bry, cor]
      action: prowl
      efforts: {ash: {push: [die]}, cor: {bargain: A dropped glove}, dov: {push: [die]}}
      assist: dov
      assisted: cor
      clock: yard
      faces: {ash: [1, 2], bry: [3], cor: [6, 6]}
      expect:
        result.dice: {ash: 2, bry: 1, cor: 2}
        result.band: critical
        characters.ash.stress: 4
        characters.dov.stress: 1
        clocks.yard.filled: 3

- name: A leader who does not roll pays, and marks no xp
  given: {characters: {ash: {}, bry: {}}}
  steps:
    - move: group_action
      leader: ash
      members: [bry]
      action: wreck
      position: desperate
      faces: {bry: [6, 2]}
      expect: {characters.ash.stress: 1, characters.ash.xp.prowess: 0, characters.bry.xp.prowess: 1, characters.ash.last_roll: null}

- name: A group has the effect of its best-placed member
  given: {characters: {ash: {harm: [{level: 1}]}, bry: {}, cor: {}}}
  steps:
    - {move: group_action, leader: ash, members: [ash], action: hunt, faces: {ash: [4, 4]}, expect: {result.effect: limited}}
    - move: group_action
      leader: ash
      members: [ash, bry, cor]
      action: hunt
      efforts: {bry: {push: [effect]}, cor: {push: [effect]}}
      faces: {ash: [4, 4], bry: [4, 4], cor: [4, 4]}
      expect: {result.effect: great}

- name: A group's roll is amended with its faces kept, and withdrawn from as one
  given: {characters: {ash: {actions: {prowl: 1}}, bry: {actions: {prowl: 1}}}, clocks: {yard: {}}}
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], action: prowl, position: controlled, clock: yard, faces: {ash: [1], bry: [2]}}
    - {move: amend, change: {efforts: {bry: {push: [die]}}}, faces: {bry: [5]}, expect: {characters.ash.stress: 1, clocks.yard.filled: 2}}
    - {move: withdraw, character: bry, expect: {clocks.yard.filled: 0, characters.ash.last_roll.withdrawn: true, characters.ash.prompts: {}}}

- name: A consequence is resisted once, whoever ends up facing it
  given: {characters: {ash: {}, bry: {}}}
  steps:
    - {move: protect, character: ash, teammate: bry, refused: no_consequence}
    - {move: consequence, character: bry, kind: harm, level: 3}
    - {move: protect, character: bry, teammate: bry, refused: protects_self}
    - {move: resist, character: bry, attribute: prowess}
    - {move: protect, character: ash, teammate: bry, expect: {characters.bry.prompts: {}}}
    - {move: resist, character: ash, attribute: prowess, refused: already_resisted}
    - {move: accept, character: ash, expect: {characters.ash.harm_levels: [2]}}

- name: A setup serves many followers until it is cleared
  given: {characters: {ash: {}, bry: {}}}
  steps:
    - {move: action, character: ash, action: sway, setup: effect, faces: [1, 1], expect: {characters.ash.setup: null}}
    - {move: action, character: ash, action: sway, setup: effect, faces: [4, 4]}
    - {move: action, character: ash, action: hunt, follow: ash, refused: own_setup}
    - {move: action, character: bry, action: hunt, effect: zero, follow: ash, faces: [6, 6], expect: {result.effect: limited}}
    - {move: group_action, leader: ash, members: [ash, bry], action: hunt, follow: ash, faces: {ash: [4, 4], bry: [4, 4]}, expect: {result.effect: great}}
    - {move: clear_setup, character: ash}
    - {move: action, character: bry, action: hunt, follow: ash, refused: no_setup}

- name: A setup goes when its roll is withdrawn from, or the score ends
  given: {phase: score, characters: {ash: {}}}
  steps:
    - {move: action, character: ash, action: sway, position: controlled, setup: position, faces: [4, 4], expect: {characters.ash.setup.benefit: position}}
    - {move: withdraw, character: ash, expect: {characters.ash.setup: null}}
    - {move: action, character: ash, action: sway, setup: position, faces: [6, 6]}
    - {move: set_phase, phase: free_play, expect: {characters.ash.setup: null, score.ended: true}}

- name: Position and effect trade one for one, while there is one to give
  given: {characters: {ash: {}}}
  steps:
    - {move: action, character: ash, action: prowl, trade: effect, faces: [6, 6], expect: {result.position: desperate, result.effect: great, characters.ash.xp.prowess: 1}}
    - {move: action, character: ash, action: prowl, trade: position, faces: [6, 6], expect: {result.position: controlled, result.effect: limited}}
    - {move: action, character: ash, action: prowl, trade: effect, position: desperate, refused: nothing_to_trade}
    - {move: action, character: ash, action: prowl, trade: position, position: controlled, refused: nothing_to_trade}
    - {move: action, character: ash, action: prowl, trade: position, effect: zero, refused: nothing_to_trade}
