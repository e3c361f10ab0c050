# Each special ability that acts outside downtime.

- name: Ambush offers a die
  given: {characters: {ash: {abilities: [ambush], actions: {skirmish: 2}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: skirmish, expect: {result.dice: 2}}
    - {move: action, character: ash, action: skirmish, use: [ambush], faces: [6, 1, 1], expect: {result.dice: 3, result.effect: standard}}

- name: Arcane Mind offers a die
  given: {characters: {ash: {abilities: [arcane-mind], actions: {attune: 2}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: attune, expect: {result.dice: 2}}
    - {move: action, character: ash, action: attune, gather: true, use: [arcane-mind], faces: [6, 1, 1], expect: {result.dice: 3, result.effect: standard}}

- name: Savage offers a die
  given: {characters: {ash: {abilities: [savage], actions: {command: 2}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: command, expect: {result.dice: 2}}
    - {move: action, character: ash, action: command, use: [savage], faces: [6, 1, 1], expect: {result.dice: 3, result.effect: standard}}

- name: Trust in Me offers a die
  given: {characters: {ash: {abilities: [trust-in-me], actions: {sway: 2}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: sway, expect: {result.dice: 2}}
    - {move: action, character: ash, action: sway, use: [trust-in-me], faces: [6, 1, 1], expect: {result.dice: 3, result.effect: standard}}

- name: Scout offers a die
  given: {characters: {ash: {abilities: [scout], actions: {prowl: 2}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: prowl, expect: {result.dice: 2}}
    - {move: action, character: ash, action: prowl, use: [scout], faces: [6, 1, 1], expect: {result.dice: 3, result.effect: standard}}

- name: Weaving the Web offers a die
  given: {characters: {ash: {abilities: [weaving-the-web], actions: {consort: 2}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: consort, expect: {result.dice: 2}}
    - {move: action, character: ash, action: consort, gather: true, use: [weaving-the-web], faces: [6, 1, 1], expect: {result.dice: 3, result.effect: standard}}

- name: Arcane Fighter offers a level of effect
  given: {characters: {ash: {abilities: [arcane-fighter]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: survey, faces: [6, 6], expect: {result.effect: standard}}
    - {move: action, character: ash, action: survey, use: [arcane-fighter], faces: [6, 6], expect: {result.effect: great}}

- name: Bodyguard offers a level of effect
  given: {characters: {ash: {abilities: [bodyguard]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: survey, faces: [6, 6], expect: {result.effect: standard}}
    - {move: action, character: ash, action: survey, gather: true, use: [bodyguard], faces: [6, 6], expect: {result.effect: great}}

- name: Scout gives effect, and no die, to gathering information
  given: {characters: {ash: {abilities: [scout], actions: {hunt: 1}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: hunt, gather: true, use: [scout], faces: [6], expect: {result.effect: great}}
    - {move: gather_information, character: ash, action: hunt, use: [scout], faces: [4], expect: {result.effect: standard}}

- name: Weaving the Web offers the engagement one die, however many have it
  given: {characters: {ash: {abilities: [weaving-the-web]}, bry: {abilities: [weaving-the-web]}}}
  steps:
    - {move: engagement, plan: social, expect: {result.dice: 1}}
    - {move: engagement, use: [weaving-the-web], expect: {result.dice: 2}}

- name: Bodyguard's die is only for what was meant for a teammate
  given: {characters: {ash: {abilities: [bodyguard]}, bry: {}}}
  steps:
    - {move: resist, character: ash, attribute: prowess, faces: [6, 6], expect: {result.dice: 0}}
    - {move: resist, character: ash, attribute: prowess, protecting: true, faces: [6], expect: {result.dice: 1}}
    - {move: consequence, character: bry, kind: harm}
    - {move: protect, character: ash, teammate: bry}
    - {move: resist, character: ash, attribute: prowess, expect: {result.dice: 1}}

- name: Battleborn pays for one push of two
  given: {characters: {ash: {abilities: [battleborn]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: study, push: [die, effect], special_armor: true, expect: {characters.ash.stress: 2, characters.ash.armor.special: true}}
    - {move: action, character: ash, action: study, push: [die], special_armor: true, refused: armor_spent}

- name: Focused pays for one push of two
  given: {characters: {ash: {abilities: [focused]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: study, push: [die, effect], special_armor: true, expect: {characters.ash.stress: 2, characters.ash.armor.special: true}}
    - {move: action, character: ash, action: study, push: [die], special_armor: true, refused: armor_spent}

- name: Fortitude pays for one push of two
  given: {characters: {ash: {abilities: [fortitude]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: study, push: [die, effect], special_armor: true, expect: {characters.ash.stress: 2, characters.ash.armor.special: true}}
    - {move: action, character: ash, action: study, push: [die], special_armor: true, refused: armor_spent}

- name: Mastermind pays for one push of two
  given: {characters: {ash: {abilities: [mastermind]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: study, gather: true, push: [die, effect], special_armor: true, expect: {characters.ash.stress: 2, characters.ash.armor.special: true}}
    - {move: action, character: ash, action: study, gather: true, push: [die], special_armor: true, refused: armor_spent}

- name: Shadow pays for one push of two
  given: {characters: {ash: {abilities: [shadow]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: study, push: [die, effect], special_armor: true, expect: {characters.ash.stress: 2, characters.ash.armor.special: true}}
    - {move: action, character: ash, action: study, push: [die], special_armor: true, refused: armor_spent}

- name: Subterfuge pays for one push of two
  given: {characters: {ash: {abilities: [subterfuge]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: study, push: [die, effect], special_armor: true, expect: {characters.ash.stress: 2, characters.ash.armor.special: true}}
    - {move: action, character: ash, action: study, push: [die], special_armor: true, refused: armor_spent}

- name: Warded pays for one push of two
  given: {characters: {ash: {abilities: [warded]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: study, push: [die, effect], special_armor: true, expect: {characters.ash.stress: 2, characters.ash.armor.special: true}}
    - {move: action, character: ash, action: study, push: [die], special_armor: true, refused: armor_spent}

- name: Focused avoids a consequence whole
  given: {characters: {ash: {abilities: [focused]}, bry: {}}}
  steps:
    - {move: consequence, character: ash, kind: complication, level: 3}
    - {move: armor, character: ash, kind: special, expect: {result.level: 0, characters.ash.prompts: {}}}

- name: Fortitude avoids a consequence whole
  given: {characters: {ash: {abilities: [fortitude]}, bry: {}}}
  steps:
    - {move: consequence, character: ash, kind: complication, level: 3}
    - {move: armor, character: ash, kind: special, expect: {result.level: 0, characters.ash.prompts: {}}}

- name: Shadow avoids a consequence whole
  given: {characters: {ash: {abilities: [shadow]}, bry: {}}}
  steps:
    - {move: consequence, character: ash, kind: complication, level: 3}
    - {move: armor, character: ash, kind: special, expect: {result.level: 0, characters.ash.prompts: {}}}

- name: Subterfuge avoids a consequence whole
  given: {characters: {ash: {abilities: [subterfuge]}, bry: {}}}
  steps:
    - {move: consequence, character: ash, kind: complication, level: 3}
    - {move: armor, character: ash, kind: special, expect: {result.level: 0, characters.ash.prompts: {}}}

- name: Battleborn takes one level off harm, and off nothing else
  given: {characters: {ash: {abilities: [battleborn]}, bry: {}}}
  steps:
    - {move: consequence, character: ash, kind: complication, level: 3}
    - {move: armor, character: ash, kind: special, refused: no_special_armor}
    - {move: accept, character: ash}
    - {move: consequence, character: ash, kind: harm, level: 3, avoid: true}
    - {move: armor, character: ash, kind: special, expect: {result.level: 2}}

- name: Warded does what a resistance would
  given: {characters: {ash: {abilities: [warded]}, bry: {}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: armor, character: ash, kind: special, expect: {result.level: 2}}
    - {move: undo}
    - {move: armor, character: ash, kind: special, avoid: true, expect: {result.level: 0}}

- name: The player says which ability spends the special armor
  given: {characters: {ash: {abilities: [battleborn, warded, shadow]}, bry: {}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: armor, character: ash, kind: special, ability: focused, refused: no_special_armor}
    - {move: armor, character: ash, kind: special, ability: shadow, expect: {result.level: 0}}

- name: Mastermind lessens a teammate's consequence without facing it
  given: {characters: {ash: {abilities: [mastermind]}, bry: {}}}
  steps:
    - {move: consequence, character: bry, kind: harm, level: 2}
    - {move: protect, character: ash, teammate: bry, special_armor: true, expect: {characters.ash.prompts: {}}}
    - {move: accept, character: bry, expect: {characters.bry.harm_levels: [1]}}

- name: The Devil's Footsteps takes a push, with or without a roll
  given: {characters: {ash: {abilities: [devils-footsteps]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: hunt, use: [devils-footsteps], refused: needs_push}
    - {move: action, character: ash, action: hunt, use: [devils-footsteps], push: [die], expect: {result.dice: 1, characters.ash.stress: 2}}
    - {move: push_feat, character: ash, ability: devils-footsteps, expect: {characters.ash.stress: 4}}
    - {move: push_feat, character: bry, ability: devils-footsteps, refused: no_feat}

- name: Not to Be Trifled With takes a push, with or without a roll
  given: {characters: {ash: {abilities: [not-to-be-trifled-with]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: hunt, use: [not-to-be-trifled-with], refused: needs_push}
    - {move: action, character: ash, action: hunt, use: [not-to-be-trifled-with], push: [die], expect: {result.dice: 1, characters.ash.stress: 2}}
    - {move: push_feat, character: ash, ability: not-to-be-trifled-with, expect: {characters.ash.stress: 4}}
    - {move: push_feat, character: bry, ability: not-to-be-trifled-with, refused: no_feat}

- name: Sharpshooter takes a push, with or without a roll
  given: {characters: {ash: {abilities: [sharpshooter]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: hunt, use: [sharpshooter], refused: needs_push}
    - {move: action, character: ash, action: hunt, use: [sharpshooter], push: [die], expect: {result.dice: 1, characters.ash.stress: 2}}
    - {move: push_feat, character: ash, ability: sharpshooter, expect: {characters.ash.stress: 4}}
    - {move: push_feat, character: bry, ability: sharpshooter, refused: no_feat}

- name: Not to Be Trifled With meets a small gang as an equal
  given: {characters: {ash: {abilities: [not-to-be-trifled-with, battleborn]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: skirmish, factors: {scale: -1}, use: [not-to-be-trifled-with], push: [die], faces: [6], expect: {result.effect: standard}}
    - {move: push_feat, character: ash, ability: not-to-be-trifled-with, special_armor: true, expect: {characters.ash.stress: 2}}

- name: Infiltrator loses nothing to quality, and keeps what it gives
  given: {characters: {ash: {abilities: [infiltrator]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: tinker, factors: {quality: -2, scale: -1}, use: [infiltrator], faces: [6, 6], expect: {result.effect: limited}}
    - {move: action, character: ash, action: tinker, factors: {quality: 1}, use: [infiltrator], faces: [6, 6], expect: {result.effect: great}}

- name: Daredevil's price falls on the consequences of that roll alone
  given: {characters: {ash: {abilities: [daredevil], actions: {prowl: 1, wreck: 1}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: prowl, use: [daredevil], refused: not_offered}
    - {move: action, character: ash, action: prowl, position: desperate, use: [daredevil], faces: [2, 5]}
    - {move: resist, character: ash, attribute: prowess, faces: [6], expect: {result.dice: 1}}
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: action, character: ash, action: prowl, faces: [5]}
    - {move: resist, character: ash, attribute: prowess, faces: [6], expect: {result.dice: 1}}
    - {move: consequence, character: ash, kind: complication, level: 3}
    - {move: resist, character: ash, attribute: prowess, expect: {result.dice: 2}}

- name: Expertise caps the leader's stress in one action
  given: {characters: {ash: {abilities: [expertise], ability_choices: {expertise: wreck}}, bry: {}}}
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], faces: {ash: [1, 2], bry: [3, 3]}, action: wreck, expect: {result.stress: 1}}
    - {move: group_action, leader: ash, members: [ash, bry], faces: {ash: [1, 2], bry: [3, 3]}, action: hunt, expect: {result.stress: 2}}

- name: Foresight's two free assists come back with the next score
  given: {characters: {ash: {abilities: [foresight]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: sway, assist: bry, use: [foresight], refused: not_offered}
    - {move: action, character: bry, action: sway, assist: ash, use: [foresight]}
    - {move: action, character: bry, action: sway, assist: ash, use: [foresight], expect: {characters.ash.stress: 0}}
    - {move: action, character: bry, action: sway, assist: ash, use: [foresight], refused: no_uses_left}
    - {move: action, character: bry, action: sway, assist: ash, expect: {characters.ash.stress: 1}}
    - {move: begin_downtime}
    - {move: action, character: bry, action: sway, assist: ash, use: [foresight], expect: {characters.ash.stress: 1}}

- name: Iron Will helps Resolve
  given: {characters: {ash: {abilities: [iron-will]}, bry: {}}}
  steps:
    - {move: resist, character: ash, attribute: resolve, faces: [6], expect: {result.dice: 1}}
    - {move: resist, character: ash, attribute: prowess, expect: {result.dice: 0}}

- name: Mule carries two more
  given: {characters: {ash: {abilities: [mule]}, bry: {}}}
  steps:
    - {move: choose_load, character: ash, load: normal, expect: {characters.ash.load_limit: 7}}

- name: Rook's Gambit marks xp for the action performed
  given: {characters: {ash: {abilities: [rooks-gambit], actions: {sway: 3, hunt: 1}}, bry: {}}}
  steps:
    - {move: action, character: ash, action: hunt, position: desperate, use: [rooks-gambit], expect: {result.dice: 3, characters.ash.stress: 2, characters.ash.xp.insight: 1}}

- name: Tough as Nails feels level 2 harm as level 1
  given: {characters: {ash: {abilities: [tough-as-nails], actions: {hunt: 1}, harm: [{level: 2}]}, bry: {}}}
  steps:
    - {move: action, character: ash, action: hunt, faces: [6], expect: {result.effect: limited}}
    - {move: action, character: ash, action: hunt, waive: [2], faces: [6], expect: {result.effect: standard}}

- name: Vengeful adds an xp trigger
  given: {characters: {ash: {abilities: [vengeful]}, bry: {}}}
  steps:
    - {move: review_xp, character: ash, marks: [{trigger: vengeful, xp: 2}], expect: {characters.ash.xp.playbook: 2}}

- name: Vigorous has three segments to fill
  given: {characters: {ash: {abilities: [vigorous]}, bry: {}}}
  steps:
    - {expect: {characters.ash.healing_max: 3, characters.bry.healing_max: 4}}

- name: A veteran takes an ability from outside the playbook
  given: {characters: {ash: {playbook: cutter}, bry: {}}}
  steps:
    - {move: mark_xp, character: ash, track: playbook, amount: 8}
    - {move: advance, character: ash, ability: veteran, refused: name_the_ability}
    - {move: advance, character: ash, ability: expertise, refused: needs_choice}
    - {move: advance, character: ash, ability: expertise, choice: hunt, expect: {characters.ash.ability_choices: {expertise: hunt}}}
    - {move: advance, character: ash, ability: mule, refused: no_advance}
