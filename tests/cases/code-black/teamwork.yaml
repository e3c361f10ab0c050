- name: Hidden, each who rolled answers being Noticed alone
  variants: &on [code-black]
  given: &hidden
    phase: score
    score: {alert: hidden}
    characters: &crew {ash: {actions: {prowl: 1}}, bry: {actions: {prowl: 1}}, cor: {actions: {prowl: 1}}}
  steps:
    - {move: group_action, leader: cor, members: [ash, bry], action: prowl, faces: {ash: [5], bry: [2]}, expect: {score.nearly_noticed: [ash, bry]}}
    - {move: resist, character: ash, attribute: prowess, faces: [6]}
    - {move: accept, character: bry, expect: {score.noticed: [bry], score.nearly_noticed: []}}

- name: A group withdraws together
  variants: *on
  given: *hidden
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], action: prowl, faces: {ash: [5], bry: [2]}}
    - {move: withdraw, character: ash, expect: {score.nearly_noticed: [], score.noticed: []}}

- name: One 6 keeps the whole group from being Noticed
  variants: *on
  given: &suspect {phase: score, score: {alert: suspect}, characters: *crew}
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], action: prowl, odds: {characters.bry.noticed: {true: 25/36, false: 11/36}}}

- name: A leader who does not roll is neither Exposed nor Noticed
  variants: *on
  given: *suspect
  steps:
    - {move: group_action, leader: cor, members: [ash, bry], action: prowl, expose: true, faces: {ash: [1], bry: [4]}, expect: {score.exposed: [ash, bry], score.noticed: [ash, bry], result.effect: great}}

- name: One Noticed member spoils a group's stealth attack, and a group sheds together
  variants: *on
  given: {phase: score, score: {alert: hidden, noticed: [bry, cor]}, characters: *crew}
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], action: prowl, approach: stealth_attack, faces: {ash: [6], bry: [6]}, expect: {result.effect: zero}}
    - {move: group_action, leader: ash, members: [ash, bry, cor], action: prowl, aim: remove_noticed, faces: {ash: [4], bry: [1], cor: [1]}, expect: {score.noticed: [], score.nearly_noticed: []}}

- name: Hidden, a protector may resist for someone Exposed
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, expose: true, faces: [4]}
    - {move: protect, character: bry, teammate: ash, expect: {score.nearly_noticed: [bry]}}
    - {move: resist, character: bry, attribute: prowess, faces: [6], expect: {score.noticed: [], score.nearly_noticed: []}}

- name: A protector can step in only until the next roll
  variants: *on
  given: *suspect
  steps:
    - {move: action, character: ash, action: prowl, faces: [4]}
    - {move: action, character: cor, action: prowl, faces: [6]}
    - {move: protect, character: bry, teammate: ash, refused: no_consequence}
    - {move: protect, character: bry, teammate: ash, noticed: true, refused: too_late}

- name: Nobody takes over a Noticed that was there before the roll
  variants: *on
  given: {phase: score, score: {alert: suspect, noticed: [ash]}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, faces: [4]}
    - {move: protect, character: bry, teammate: ash, refused: true}

- name: A protector takes an open consequence first, and being Noticed when asked
  variants: *on
  given: *suspect
  steps:
    - {move: action, character: ash, action: prowl, faces: [4]}
    - {move: consequence, character: ash, kind: harm}
    - {move: protect, character: cor, teammate: ash, noticed: true, expect: {score.noticed: [cor]}}
    - {move: protect, character: bry, teammate: ash, expect: {result.level: 2, score.noticed: [cor]}}

- name: A setup for position covers one follower's next action
  variants: *on
  given: *suspect
  steps:
    - {move: action, character: ash, action: prowl, setup: position, faces: [6]}
    - {move: group_action, leader: bry, members: [bry, cor], action: prowl, follow: ash, refused: one_follower}
    - {move: action, character: bry, action: prowl, follow: ash, faces: [4], expect: {result.position: controlled, score.alert: suspect, score.nearly_noticed: [bry]}}
    - {move: resist, character: bry, attribute: prowess, faces: [6], expect: {score.nearly_noticed: []}}
    - {move: action, character: cor, action: prowl, follow: ash, refused: no_setup}

- name: The follower's better level is not the protector's
  variants: *on
  given: *suspect
  steps:
    - {move: action, character: ash, action: prowl, setup: position, faces: [6]}
    - {move: action, character: bry, action: prowl, follow: ash, faces: [4]}
    - {move: protect, character: cor, teammate: bry, expect: {score.noticed: [cor], score.nearly_noticed: []}}

- name: Hunted, a setup spares its follower the attack and the lost effect
  variants: *on
  given: &hunted {phase: score, score: {alert: hunted}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, setup: position, faces: [6]}
    - {move: action, character: bry, action: prowl, follow: ash, faces: [4], expect: {result.effect: standard, score.noticed: [bry], score.prompts: {}, characters.bry.xp.prowess: 0}}

- name: Hunted, neither a loud setup nor a trade opens a stealth attack
  variants: *on
  given: *hunted
  steps:
    - {move: action, character: bry, action: prowl, approach: stealth_attack, trade: position, refused: needs_setup}
    - {move: action, character: ash, action: prowl, approach: loud, setup: effect, faces: [6]}
    - {move: action, character: bry, action: prowl, approach: stealth_attack, follow: ash, refused: needs_setup}
    - {move: action, character: ash, action: prowl, setup: effect, faces: [6]}
    - {move: action, character: bry, action: prowl, approach: stealth_attack, follow: ash, faces: [6], expect: {result.effect: standard}}
