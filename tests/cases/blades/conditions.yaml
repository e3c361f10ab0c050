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

- name: Dice for treatment are not had by going untreated
  given:
    phase: downtime
    crew: {claims: {ward: {kind: infirmary}}}
    characters: {ash: {abilities: [vigorous], harm: [{level: 3, text: Stabbed}]}}
  steps:
    - {move: recover, character: ash, untreated: true, faces: [1, 1], expect: {result.dice: 0}}
    - {move: recover, character: ash, healer_quality: 1, expect: {result.dice: 3}}

- name: Prison Contacts raises the tier for whatever a prisoner does
  given: {phase: downtime, crew: {tier: 1, upgrades: {prison-contacts: 1}}, characters: {ash: {in_prison: true, actions: {tinker: 1}}, bry: {}}}
  steps:
    - {move: acquire_asset, character: ash, text: A file, faces: [4, 1], expect: {result.dice: 2, result.quality: 2}}
    - {move: craft, character: ash, text: A key, faces: [4], expect: {result.quality: 2, characters.ash.item_quality.pistol: 2}}
    - {move: acquire_asset, character: bry, text: A file, faces: [4], expect: {result.dice: 1, result.quality: 1}}

- name: A gang of two types is elite at either, and once
  given: {crew: {tier: 1, upgrades: {elite-thugs: 1}, cohorts: {gang: {types: [rooks, thugs]}}}}
  steps:
    - {move: cohort_roll, cohort: gang, expect: {result.dice: 2}}
    - {move: cohort_roll, cohort: gang, type: rooks, expect: {result.dice: 1}}
    - {move: set, path: crew.upgrades.elite-rooks, value: 1}
    - {move: cohort_roll, cohort: gang, expect: {result.dice: 2}}

- name: Changing load during a score keeps the items and the marked armor
  given: {phase: score, characters: {ash: {load: light}}}
  steps:
    - {move: armor, character: ash}
    - {move: choose_load, character: ash, load: normal, expect: {characters.ash.armor.armor: true, characters.ash.load_used: 2}}
    - {move: use_item, character: ash, item: large-weapon}
    - {move: choose_load, character: ash, load: light, refused: over_load}
    - {move: set_phase, phase: free_play}
    - {move: choose_load, character: ash, load: light, expect: {characters.ash.armor.armor: false, characters.ash.load_used: 0}}

- name: High Society takes its heat as downtime ends if there was none as it began, and No Traces looks after that
  given: {crew: {abilities: [high-society, no-traces]}}
  steps:
    - {move: begin_downtime, expect: {crew.rep: 0}}
    - {move: mark_heat, amount: 1}
    - {move: end_downtime, expect: {crew.heat: 0, crew.rep: 1}}
    - {move: mark_heat, amount: 1}
    - {move: begin_downtime, expect: {crew.heat: 0}}
    - {move: mark_heat, amount: 2}
    - {move: end_downtime, expect: {crew.heat: 2, crew.rep: 1}}

- name: Each claim that matches any of a payoff's operations pays once
  given: {crew: {claims: {a: {kind: loyal-fence}, b: {kind: terrorized-citizens}, c: {kind: covert-drop}}}}
  steps:
    - {move: payoff, coin: 4, operation: [robbery, burglary, Battle], expect: {result.coin: 8}}
    - {move: payoff, coin: 4, operation: sabotage, expect: {result.coin: 6}}
    - {move: payoff, coin: 4, operation: [], expect: {result.coin: 4}}

- name: Acquiring an asset again leaves an unused one as it was
  given: {phase: downtime, crew: {tier: 1}, characters: {ash: {assets: {cart: {name: A cart, quality: 3}}}}}
  steps:
    - {move: acquire_asset, character: ash, text: A cart, faces: [1, 1], expect: {result.quality: 0, characters.ash.assets.cart.quality: 3}}
    - {move: set, path: characters.ash.assets.cart.used, value: true}
    - {move: acquire_asset, character: ash, text: A cart, faces: [4, 1], expect: {characters.ash.assets.cart.quality: 1, characters.ash.assets.cart.used: false}}
