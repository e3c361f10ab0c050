# Planning, engagement, flashbacks, information and load.

- name: The engagement rolls luck, the questions and other advantages for the plan in hand
  steps:
    - {move: plan_score, plan: occult, detail: A borrowed ghost, expect: {phase: planning}}
    - {move: engagement, questions: [bold, friends, enemies], advantages: -1, odds: {result.position: {desperate: 1/2, risky: 1/3, controlled: 1/6}}}
    - {move: engagement, questions: [weak-point], faces: [6, 6], expect: {phase: score, score.plan: occult, score.position: controlled, score.engagement: critical}}
    - {move: plan_score, plan: transport, expect: {phase: score, score.detail: A borrowed ghost}}
    - {move: begin_downtime, expect: {score.plan: transport}}
    - {move: begin_downtime, refused: already_downtime}
    - {move: plan_score, name: The mint, expect: {score.plan: null, score.position: null}}

- name: A fine item gives a level of effect once declared, and two give no more
  given: {characters: {ash: {playbook: cutter, load: normal}}}
  steps:
    - {move: action, character: ash, action: skirmish, use: [fine-hand-weapon], refused: not_offered}
    - {move: use_item, character: ash, item: fine-hand-weapon}
    - {move: use_item, character: ash, item: Duelling cane, fine: true}
    - {move: action, character: ash, action: skirmish, use: [Duelling cane], faces: [6, 6], expect: {result.effect: great}}
    - {move: action, character: ash, action: skirmish, use: [fine-hand-weapon, Duelling cane], faces: [6, 6], expect: {result.effect: great}}

- name: Information gathered by fortune follows the band, and ignores harm
  given: {characters: {ash: {actions: {study: 1}, harm: [{level: 3}]}}}
  steps:
    - {move: gather_information, character: ash, action: study, odds: {result.effect: {zero: 1/2, limited: 1/3, standard: 1/6}}}
    - {move: gather_information, character: ash, action: study, push: [die], faces: [6, 6], expect: {result.effect: great, characters.ash.stress: 2}}
