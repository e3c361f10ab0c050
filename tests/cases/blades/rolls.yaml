# Action, fortune and resistance rolls, with what follows from them.

- name: Effect is summed before it is clamped
  given: {characters: {ash: {actions: {wreck: 2}}}}
  steps:
    - {move: action, character: ash, action: wreck, effect: zero, factors: {scale: -1}, faces: [6, 6], expect: {result.effect: zero}}
    - {move: action, character: ash, action: wreck, effect: extreme, factors: {potency: 2, scale: -3}, faces: [6, 1], expect: {result.effect: great}}
    - {move: action, character: ash, action: wreck, effect: extreme, faces: [6, 6], expect: {result.effect: extreme, result.ticks: 5}}

- name: A bad outcome has no effect until the GM grants some
  given:
    characters: {ash: {actions: {wreck: 1}}}
    clocks: {door: {size: 8}}
  steps:
    - {move: action, character: ash, action: wreck, effect: great, push: [effect], clock: door, faces: [3], expect: {result.effect: zero, clocks.door.filled: 0}}
    - {move: grant_effect, character: ash, effect: limited, expect: {clocks.door.filled: 1}}

- name: Dice below zero are summed, not clamped one by one
  given: {characters: {ash: {harm: [{level: 2, text: Cut}]}}}
  steps:
    - {move: action, character: ash, action: hunt, bargain: Noise, faces: [6, 6], expect: {result.dice: 0, result.band: full}}
    - {move: action, character: ash, action: hunt, adjust: 3, faces: [6, 6], expect: {result.dice: 2, result.band: critical}}

- name: A face is 1 to 6, and a pool at most its limit
  given: {characters: {ash: {actions: {hunt: 1}}}}
  steps:
    - {move: action, character: ash, action: hunt, faces: [7], refused: bad_faces}
    - {move: action, character: ash, action: hunt, faces: [0], refused: bad_faces}
    - {move: action, character: ash, action: sway, faces: [4], refused: bad_faces}
    - {move: action, character: ash, action: hunt, adjust: 1000, anyway: true, refused: too_many_dice}

- name: Each push costs two stress
  given: {characters: {ash: {}}}
  steps:
    - {move: action, character: ash, action: hunt, push: [die], faces: [4], expect: {characters.ash.stress: 2}}
    - {move: action, character: ash, action: hunt, push: [die, effect, act], faces: [4], expect: {characters.ash.stress: 8}}

- name: A roll pushed into a trauma still resolves
  given:
    characters: {ash: {stress: 8}}
    clocks: {door: {size: 4}}
  steps:
    - move: action
      character: ash
      action: hunt
      push: [die, effect]
      clock: door
      faces: [6]
      expect: {clocks.door.filled: 3, characters.ash.stress: 0, characters.ash.trauma_count: 1}

- name: Helping can cost the helper a trauma
  given: {characters: {ash: {}, bry: {stress: 8}}}
  steps:
    - {move: action, character: ash, action: hunt, assist: bry, faces: [2], expect: {characters.bry.trauma_count: 1, characters.ash.stress: 0}}

- name: Reduced effect comes off the clamped effect
  given:
    characters: {ash: {actions: {wreck: 1}}}
    clocks: {wall: {size: 12}}
  steps:
    - {move: action, character: ash, action: wreck, effect: extreme, push: [effect], clock: wall, faces: [5], expect: {clocks.wall.filled: 5}}
    - {move: consequence, character: ash, kind: reduced_effect}
    - {move: accept, character: ash, expect: {clocks.wall.filled: 3}}

- name: Ticks that a full clock never took are not taken back
  given:
    characters: {ash: {actions: {wreck: 1}}}
    clocks: {wall: {size: 4, filled: 3}}
  steps:
    - {move: action, character: ash, action: wreck, position: controlled, effect: great, clock: wall, faces: [5], expect: {clocks.wall.filled: 4}}
    - {move: withdraw, character: ash, expect: {clocks.wall.filled: 3}}

- name: Withdrawing drops the consequence, once, and keeps the stress paid
  given: {characters: {ash: {}}}
  steps:
    - {move: withdraw, character: ash, refused: no_roll}
    - {move: action, character: ash, action: hunt, position: controlled, push: [die], faces: [2]}
    - {move: consequence, character: ash, kind: harm, text: Grazed}
    - {move: withdraw, character: ash, expect: {characters.ash.prompts: {}, characters.ash.stress: 2}}
    - {move: withdraw, character: ash, refused: roll_settled}

- name: Nobody withdraws from a full success, or after answering the consequence
  given: {characters: {ash: {actions: {hunt: 1}}}}
  steps:
    - {move: action, character: ash, action: hunt, position: controlled, faces: [6]}
    - {move: withdraw, character: ash, refused: cannot_withdraw}
    - {move: action, character: ash, action: hunt, position: controlled, faces: [4]}
    - {move: consequence, character: ash, kind: lost_opportunity}
    - {move: accept, character: ash}
    - {move: withdraw, character: ash, refused: roll_settled}

- name: Harm takes its level from the position unless the GM names one
  given: {characters: {ash: {}}}
  steps:
    - {move: action, character: ash, action: hunt, position: desperate, faces: [1, 1]}
    - {move: consequence, character: ash, kind: harm}
    - {move: accept, character: ash, expect: {characters.ash.harm_levels: [3]}}

- name: A worse position is one step down from the roll's
  given: {characters: {ash: {}}}
  steps:
    - {move: action, character: ash, action: hunt, faces: [4, 4]}
    - {move: consequence, character: ash, kind: worse_position}
    - {move: accept, character: ash, expect: {characters.ash.last_roll.next_position: desperate}}

- name: Consequences are answered oldest first
  given: {characters: {ash: {}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 2, text: Cut}
    - {move: consequence, character: ash, kind: harm, level: 1, text: Winded}
    - {move: accept, character: ash, expect: {characters.ash.harm_levels: [2]}}
    - {move: accept, character: ash, expect: {characters.ash.harm_levels: [2, 1]}}

- name: Resisting a level 1 consequence leaves nothing to accept
  given: {characters: {ash: {}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 1}
    - {move: resist, character: ash, attribute: prowess, faces: [6, 4], expect: {characters.ash.stress: 2}}
    - {move: accept, character: ash, refused: no_consequence}

- name: A table may rule that resistance avoids by default
  given: {characters: {ash: {}}, options: {resistance_avoids: true}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: resist, character: ash, attribute: prowess, faces: [6, 6], expect: {characters.ash.prompts: {}}}
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: resist, character: ash, attribute: prowess, avoid: false, faces: [6, 6], expect: {result.level: 2}}

- name: One row of harm can be waived while another applies
  given: {characters: {ash: {actions: {hunt: 2}, harm: [{level: 1}, {level: 1}, {level: 2}]}}}
  steps:
    - {move: action, character: ash, action: hunt, waive: [2], faces: [6, 1], expect: {result.effect: limited}}
    - {move: action, character: ash, action: hunt, waive: [1], faces: [6], expect: {result.effect: standard}}

- name: A reminder to give a consequence lapses at the next roll
  given: {characters: {ash: {actions: {hunt: 1}}}}
  steps:
    - {move: action, character: ash, action: hunt, faces: [1]}
    - {move: action, character: ash, action: hunt, faces: [6], expect: {characters.ash.prompts: {}}}

- name: A clock has 2 to 24 segments
  steps:
    - {move: add_clock, size: 1, refused: off_track}
    - {move: add_clock, size: 25, refused: off_track}
    - {move: add_clock, id: long, size: 24, filled: 23, expect: {clocks.long.filled: 23}}
    - {move: add_clock, id: long, refused: id_taken}
    - {move: set, path: clocks.long.size, value: 2, expect: {clocks.long.filled: 2}}
