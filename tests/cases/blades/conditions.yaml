- name: Abilities for any action reach downtime's action rolls, and no other activity
  given:
    phase: downtime
    clocks: {plan: {size: 12}}
    crew: {heat: 8, rep: 6}
    characters: {ash: {actions: {command: 1, sway: 3}, abilities: [trust-in-me, rooks-gambit, savage]}}
  steps:
    - {move: reduce_heat, character: ash, action: command, use: [trust-in-me, savage], expect: {result.dice: 3}}
    - {move: work_on_project, character: ash, action: study, clock: plan, use: [rooks-gambit], expect: {result.dice: 3, characters.ash.stress: 2}}
    - {move: craft, character: ash, text: A lamp, pay: rep, use: [rooks-gambit], expect: {result.dice: 3, characters.ash.stress: 4}}
    - {move: reduce_heat, character: ash, action: sway, pay: rep, use: [savage], refused: not_offered}
    - {move: acquire_asset, character: ash, text: A cart, pay: rep, use: [trust-in-me], refused: not_offered}

- name: Abilities for gathering information help no other action
  given: {characters: {ash: {actions: {consort: 1}, abilities: [weaving-the-web, arcane-mind, bodyguard]}}}
  steps:
    - {move: action, character: ash, action: consort, use: [weaving-the-web], refused: not_offered}
    - {move: action, character: ash, action: consort, use: [arcane-mind], refused: not_offered}
    - {move: action, character: ash, action: consort, use: [bodyguard], refused: not_offered}
    - move: action
      character: ash
      action: consort
      gather: true
      use: [weaving-the-web, arcane-mind, bodyguard]
      faces: [6, 1, 1]
      expect: {result.dice: 3, result.effect: great}

- name: Mastermind pays for a push only to gather information or on a project
  given: {phase: downtime, clocks: {plan: {size: 8}}, characters: {ash: {abilities: [mastermind]}, bry: {abilities: [mastermind]}}}
  steps:
    - {move: action, character: ash, action: skirmish, push: [die], special_armor: true, refused: no_special_armor}
    - {move: reduce_heat, character: ash, action: sway, push: [die], special_armor: true, refused: no_special_armor}
    - {move: work_on_project, character: ash, action: study, clock: plan, push: [die], special_armor: true, expect: {characters.ash.stress: 0}}
    - {move: gather_information, character: bry, action: study, push: [die], special_armor: true, expect: {characters.bry.stress: 0}}

- name: Leader counts in a group Skirmish, and is offered for any other action
  given: {crew: {tier: 1, cohorts: {gang: {types: [skulks]}}}, characters: {ash: {actions: {prowl: 1, skirmish: 1}, abilities: [leader]}, bry: {}}}
  steps:
    - {move: group_action, leader: ash, members: [ash], action: skirmish, cohorts: {gang: ""}, faces: {ash: [6], gang: [4]}, expect: {result.effect: great}}
    - {move: group_action, leader: ash, members: [ash], action: prowl, cohorts: {gang: ""}, faces: {ash: [6], gang: [4]}, expect: {result.effect: standard}}
    - {move: group_action, leader: ash, members: [ash], action: prowl, cohorts: {gang: ""}, use: [leader], faces: {ash: [6], gang: [4]}, expect: {result.effect: great}}
    - {move: group_action, leader: bry, members: [bry], action: prowl, cohorts: {gang: ""}, use: [leader], refused: not_offered}
    - {move: harm_cohort, cohort: gang, level: 3}
    - {move: group_action, leader: ash, members: [ash], action: prowl, cohorts: {gang: ""}, refused: cohort_broken}
    - {move: group_action, leader: ash, members: [ash], action: prowl, cohorts: {gang: ""}, use: [leader], expect: {result.dice.gang: 0}}
