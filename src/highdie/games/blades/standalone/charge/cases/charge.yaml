- name: An action earns 1, 2 or 3 momentum by its result
  game: charge
  given: {characters: {ash: {actions: {move: 2}}}}
  steps:
    - {move: action, character: ash, action: move, odds: {characters.ash.tracks.momentum: {2: 1/4, 3: 4/9, 4: 5/18, 5: 1/36}}}
    - {move: fortune, dice: 1, faces: [6], expect: {characters.ash.tracks.momentum: 2}}

- name: A push costs 2 and an assist 1, and neither roll earns any back
  game: charge
  given: {characters: {ash: {}, bo: {}}}
  steps:
    - {move: action, character: ash, action: move, assist: bo, faces: [6], expect: {characters.ash.tracks.momentum: 2, characters.bo.tracks.momentum: 1}}
    - {move: action, character: ash, action: move, push: [die], faces: [6], expect: {characters.ash.tracks.momentum: 0}}
    - {move: action, character: ash, action: move, push: [effect], refused: cannot_pay}

- name: A flashback costs momentum, and a new night sets everyone's to 2
  game: charge
  given: {characters: {ash: {}, bo: {tracks: {momentum: 7}}}}
  steps:
    - {move: flashback, character: ash, stress: 2, expect: {characters.ash.tracks.momentum: 0}}
    - {move: start_night, expect: {characters.ash.tracks.momentum: 2, characters.bo.tracks.momentum: 2}}

- name: Determination rolls a die for each momentum, and a 4 or 5 reduces the consequence
  game: charge
  given: {characters: {ash: {}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: determination, character: ash, spend: 3, refused: cannot_pay}
    - {move: determination, character: ash, spend: 2, faces: [5, 1], expect: {characters.ash.tracks.momentum: 0}}
    - {move: accept, character: ash, expect: {characters.ash.tracks.stress: 2}}
    - {move: recover, character: ash, cleared: 1, expect: {characters.ash.tracks.stress: 1}}

- name: A critical avoids the consequence, and lowers the risk of the next action alone
  game: charge
  given: {characters: {ash: {actions: {move: 1}}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: determination, character: ash, spend: 2, faces: [6, 6]}
    - {move: accept, character: ash, refused: no_consequence}
    - {move: action, character: ash, action: move, position: desperate, faces: [6], expect: {result.position: risky}}
    - {move: action, character: ash, action: move, position: desperate, faces: [6], expect: {result.position: desperate}}

- name: A full stress clock clears, and takes the character out until the next scene
  game: charge
  given: {characters: {ash: {tracks: {stress: 2}}}}
  steps:
    - {move: act_anyway, character: ash, refused: not_now}
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: accept, character: ash, expect: {characters.ash.tracks.stress: 0, characters.ash.tracks.taken_out: 1}}
    - {move: act_anyway, character: ash, expect: {characters.ash.tracks.momentum: 0}}
    - {move: next_scene, expect: {characters.ash.tracks.taken_out: 0}}

- name: An attachment cancels one consequence, and works again once it is mended
  game: charge
  given: {characters: {ash: {actions: {tinker: 1}, lists: {attachments: {axe: {name: Axe}}}}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: break_attachment, character: ash, attachment: axe}
    - {move: accept, character: ash, refused: no_consequence}
    - {move: mend_attachment, character: ash, attachment: axe, using: tinker, faces: [4]}
    - {move: break_attachment, character: ash, attachment: axe, refused: not_now}
    - {move: mend_attachment, character: ash, attachment: axe, using: tinker, faces: [6], expect: {characters.ash.lists.attachments.axe.boxes.broken: 0}}

- name: A milestone buys one dot or one talent
  game: charge
  given: {characters: {ash: {}, bo: {}}}
  steps:
    - {move: milestone}
    - {move: take_dot, character: ash, raised: sway, expect: {characters.ash.actions.sway: 1}}
    - {move: take_talent, character: ash, refused: cannot_pay}
    - {move: take_talent, character: bo, expect: {characters.bo.tracks.milestones: 0}}

- name: A talent gives its die when it is used
  game: charge
  given: {characters: {ash: {actions: {move: 1}, lists: {talents: {roofs: {name: On a roof, boxes: {die: 1}}}}}}}
  steps:
    - {move: action, character: ash, action: move, use: [talent-die], faces: [1, 2], expect: {result.dice: 2}}

- name: A mission with no red card takes the lower of two dice
  game: charge
  steps:
    - {move: mission, red: 0, odds: {result.band: {bad: 3/4, partial: 2/9, full: 1/36}}}

- name: A random character starts with momentum and no ability
  game: charge
  steps:
    - {move: random_scoundrel, id: ash, expect: {characters.ash.abilities: [], characters.ash.tracks.momentum: 2}}

- name: The action that a push buys while taken out earns no momentum
  game: charge
  given: {characters: {ash: {actions: {move: 1}, tracks: {taken_out: 1}}}}
  steps:
    - {move: act_anyway, character: ash}
    - {move: action, character: ash, action: move, faces: [6], expect: {characters.ash.tracks.momentum: 0}}

- name: A consequence gets one determination roll
  game: charge
  given: {characters: {ash: {}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: determination, character: ash, spend: 1, faces: [1]}
    - {move: determination, character: ash, spend: 1, refused: already_resisted}
