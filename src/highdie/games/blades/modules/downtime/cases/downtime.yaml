- name: Prison Contacts raises the tier for whatever a prisoner does
  given: {phase: downtime, crew: {tier: 1, upgrades: {prison-contacts: 1}}, characters: {ash: {in_prison: true, actions: {tinker: 1}}, bry: {}}}
  steps:
    - {move: acquire_asset, character: ash, text: A file, faces: [4, 1], expect: {result.dice: 2, result.quality: 2}}
    - {move: craft, character: ash, text: A key, faces: [4], expect: {result.quality: 2, characters.ash.item_quality.pistol: 2}}
    - {move: acquire_asset, character: bry, text: A file, faces: [4], expect: {result.dice: 1, result.quality: 1}}

- name: Acquiring an asset again leaves an unused one as it was
  given: {phase: downtime, crew: {tier: 1}, characters: {ash: {assets: {cart: {name: A cart, quality: 3}}}}}
  steps:
    - {move: acquire_asset, character: ash, text: A cart, faces: [1, 1], expect: {result.quality: 0, characters.ash.assets.cart.quality: 3}}
    - {move: set, path: characters.ash.assets.cart.used, value: true}
    - {move: acquire_asset, character: ash, text: A cart, faces: [4, 1], expect: {characters.ash.assets.cart.quality: 1, characters.ash.assets.cart.used: false}}

- name: War Dogs keep both activities
  given: {phase: downtime, crew: {abilities: [war-dogs]}, factions: {rats: {status: -3}}, characters: {ash: {}}}
  steps:
    - expect: {characters.ash.activities_left: 2}

- name: Calculating gives one activity, which can be passed on or kept for a flashback
  given: {phase: downtime, characters: {ash: {abilities: [calculating]}, bry: {}}}
  steps:
    - expect: {characters.ash.activities_left: 3}
    - {move: give_activity, character: ash, to: bry, expect: {characters.ash.activities_left: 2, characters.bry.activities_left: 3}}
    - {move: give_activity, character: ash, to: bry, refused: no_activity_to_give}
    - {move: end_downtime}
    - {move: begin_downtime}
    - {move: train, character: ash, track: insight}
    - {move: end_downtime, expect: {characters.ash.activities_left: 1, characters.bry.activities_left: 0}}

- name: The hunting grounds give one activity for a favored operation
  given: {crew: {hunting_grounds: The docks, operations: [burglary]}, characters: {ash: {}}}
  steps:
    - {move: plan_score, operation: murder}
    - {move: acquire_asset, character: ash, text: Keys, pay: grounds, refused: not_favored}
    - {move: plan_score, operation: burglary}
    - {move: acquire_asset, character: ash, text: Keys, pay: grounds, faces: [6, 6], expect: {result.quality: 1}}
    - {move: acquire_asset, character: ash, text: Rope, pay: grounds, refused: no_grounds_activity}

- name: All Hands sends one cohort, which rolls its quality
  given:
    phase: downtime
    crew: {tier: 1, heat: 5, abilities: [all-hands], cohorts: {doc: {kind: expert, types: [Lawyer]}}}
    characters: {ash: {abilities: [connected]}}
    clocks: {map: {size: 8}}
  steps:
    - {move: work_on_project, character: ash, cohort: doc, clock: map, odds: {clocks.map.filled: {1: 1/4, 2: 4/9, 3: 5/18, 5: 1/36}}}
    - {move: acquire_asset, character: ash, cohort: doc, odds: {result.dice: {2: 1}}}
    - {move: reduce_heat, character: ash, cohort: doc, faces: [4, 1], expect: {crew.heat: 3, characters.ash.activities_left: 2}}
    - {move: reduce_heat, character: ash, cohort: doc, refused: no_cohort_activity}

- name: Mastermind pushes on a project with special armor
  given: {phase: downtime, characters: {ash: {abilities: [mastermind]}}, clocks: {map: {size: 8}}}
  steps:
    - move: work_on_project
      character: ash
      action: study
      clock: map
      push: [die]
      special_armor: true
      faces: [6]
      expect: {clocks.map.filled: 3, characters.ash.stress: 0, characters.ash.projects: [map]}

- name: Coin adds the difference, as far as a critical even from zero dice
  given: {phase: downtime, crew: {heat: 8, coin: 2}, characters: {ash: {coin: 4}}, clocks: {map: {size: 6}}}
  steps:
    - {move: improve_result, character: ash, refused: no_roll}
    - {move: work_on_project, character: ash, action: study, clock: map, faces: [1, 6]}
    - {move: improve_result, character: ash, coin: 4, refused: result_at_best}
    - {move: improve_result, character: ash, expect: {clocks.map.filled: 2}}
    - {move: improve_result, character: ash, coin: 2, expect: {clocks.map.filled: 5, result.band: critical, characters.ash.coin: 1}}
    - {move: reduce_heat, character: ash, action: sway, faces: [4, 4]}
    - {move: improve_result, character: ash, coin: 2, from_crew: true, expect: {crew.heat: 3, crew.coin: 0}}
    - {move: end_downtime}
    - {move: improve_result, character: ash, refused: no_roll}

- name: An asset goes past a critical at two coin a level, and is easier the second time
  given: {phase: downtime, crew: {tier: 1}, characters: {ash: {coin: 3}}}
  steps:
    - {move: acquire_asset, character: ash, text: A boat, faces: [6]}
    - {move: improve_result, character: ash, coin: 2, refused: cannot_pay}
    - {move: improve_result, character: ash, coin: 3, expect: {characters.ash.assets.a1.quality: 4}}
    - {move: acquire_asset, character: ash, text: a boat, faces: [1, 1], expect: {result.quality: 0, characters.ash.assets.a1.quality: 4}}

- name: A restricted asset brings its heat once it is good enough to have
  given: {phase: downtime, characters: {ash: {coin: 3}}}
  steps:
    - {move: acquire_asset, character: ash, text: Poison, restricted: true, minimum: 1, faces: [1, 1], expect: {result.quality: 0, crew.heat: 0}}
    - {move: improve_result, character: ash, coin: 2, expect: {crew.heat: 2}}
    - {move: improve_result, character: ash, expect: {crew.heat: 2, result.quality: 2}}

- name: Connected, Pack Rats and Warehouses help to acquire an asset
  given:
    phase: downtime
    crew: {abilities: [pack-rats], claims: {a: {kind: warehouses}}}
    characters: {ash: {abilities: [connected]}}
  steps:
    - {move: acquire_asset, character: ash, text: A cart, faces: [4, 1], expect: {result.quality: 1}}
    - {move: acquire_asset, character: ash, text: A horse, faces: [6, 6], expect: {result.quality: 2}}

- name: Analyst shares out two ticks
  given: {phase: downtime, characters: {ash: {abilities: [analyst]}}, clocks: {map: {size: 4, filled: 3}, code: {size: 4}}}
  steps:
    - {move: tick_project, character: ash, clock: map, expect: {clocks.map.filled: 4}}
    - {move: tick_project, character: ash, clock: map, refused: project_finished}
    - {move: tick_project, character: ash, clock: code, ticks: 2, refused: no_free_ticks}
    - {move: tick_project, character: ash, clock: code, expect: {characters.ash.activities_left: 2}}

- name: Coin raises a vice roll to a 4 and then a 6, and can overindulge
  given: {phase: downtime, characters: {ash: {stress: 5, coin: 3}}}
  steps:
    - {move: indulge_vice, character: ash, friend: true, faces: [2], expect: {characters.ash.stress: 3}}
    - {move: overindulge, character: ash, choice: brag, refused: not_overindulged}
    - {move: improve_result, character: ash, expect: {characters.ash.stress: 1, result.overindulged: false}}
    - {move: improve_result, character: ash, expect: {characters.ash.stress: 0, result.overindulged: true}}
    - {move: improve_result, character: ash, refused: result_at_best}
    - {move: overindulge, character: ash, choice: attract-trouble, expect: {aftermath.prompts.p4.prompt: pick_entanglement}}
    - {move: entanglement, faces: [6, 6], expect: {aftermath.prompts: {}}}

- name: A vice is ignored by a prisoner but not by an absent player, however downtime ends
  given:
    phase: downtime
    characters:
      ash: {trauma: [cold], stress: 3}
      bry: {trauma: [cold], absent: true}
      cor: {trauma: [cold], in_prison: true}
  steps:
    - {move: indulge_vice, character: ash, faces: [3, 3]}
    - {move: engagement, faces: [6], expect: {characters.ash.stress: 0, characters.bry.stress: 0, characters.cor.stress: 1}}
    - {move: end_downtime, refused: not_downtime}
    - {move: begin_downtime}
    - {move: set_phase, phase: free_play, expect: {characters.ash.stress: 1}}

- name: A Little Something on the Side pays as downtime ends
  given: {phase: downtime, characters: {ash: {abilities: [a-little-something-on-the-side]}}}
  steps:
    - {move: end_downtime, expect: {characters.ash.stash: 2}}

- name: High Society and Just Passing Through shed heat before No Traces looks
  given: {crew: {heat: 3, abilities: [high-society, just-passing-through, no-traces]}}
  steps:
    - {move: begin_downtime, expect: {crew.heat: 1, crew.rep: 0}}
    - {move: end_downtime}
    - {move: begin_downtime, expect: {crew.heat: 0, crew.rep: 0}}
    - {move: end_downtime, expect: {crew.rep: 1}}
