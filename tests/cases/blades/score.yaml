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

- name: The last load is taken again unless another is chosen
  given:
    phase: score
    characters: {ash: {load: heavy, items: [armor], armor: {armor: true, special: true}}, bry: {load: heavy}}
  steps:
    - {move: begin_downtime, expect: {characters.ash.armor: {armor: true, heavy: false, special: false}}}
    - {move: choose_load, character: bry, load: light}
    - {move: use_item, character: bry, item: lantern}
    - {move: engagement, plan: assault, expect: {characters.ash.load: heavy, characters.ash.items: [], characters.ash.armor.armor: false, characters.bry.items: [lantern]}}

- name: A write-in keeps its load, and putting an item back frees it
  given: {characters: {ash: {load: light}}}
  steps:
    - {move: use_item, character: ash, item: 梯子, load: 3, expect: {characters.ash.load_used: 3}}
    - {move: use_item, character: ash, item: A pistol, refused: over_load}
    - {move: put_back_item, character: ash, item: 梯子}
    - {move: use_item, character: ash, item: A pistol, expect: {characters.ash.items: [pistol]}}
    - {move: use_item, character: ash, item: 梯子, refused: over_load}
    - {move: use_item, character: ash, item: spiritbane-charm, refused: not_their_item}
    - {move: put_back_item, character: ash, item: lantern, refused: item_not_carried}

- name: Armor stays on under heavy armor, and once it has been used
  given: {characters: {ash: {load: heavy, items: [armor, heavy-armor]}}}
  steps:
    - {move: put_back_item, character: ash, item: armor, refused: item_needed}
    - {move: armor, character: ash, kind: heavy}
    - {move: put_back_item, character: ash, item: heavy-armor, refused: item_used}

- name: A fine item gives a level of effect once declared, and two give no more
  given: {characters: {ash: {playbook: cutter, load: normal}}}
  steps:
    - {move: action, character: ash, action: skirmish, use: [fine-hand-weapon], refused: not_offered}
    - {move: use_item, character: ash, item: fine-hand-weapon}
    - {move: use_item, character: ash, item: Duelling cane, fine: true}
    - {move: action, character: ash, action: skirmish, use: [Duelling cane], faces: [6, 6], expect: {result.effect: great}}
    - {move: action, character: ash, action: skirmish, use: [fine-hand-weapon, Duelling cane], faces: [6, 6], expect: {result.effect: great}}

- name: A flashback's stress can bring a trauma
  given: {characters: {ash: {stress: 7}}}
  steps:
    - {move: flashback, character: ash, text: I bribed the porter, expect: {characters.ash.stress: 7}}
    - {move: flashback, character: ash, stress: 2, expect: {characters.ash.trauma_count: 1, phase: free_play}}

- name: Information gathered by fortune follows the band, and ignores harm
  given: {characters: {ash: {actions: {study: 1}, harm: [{level: 3}]}}}
  steps:
    - {move: gather_information, character: ash, action: study, odds: {result.effect: {zero: 1/2, limited: 1/3, standard: 1/6}}}
    - {move: gather_information, character: ash, action: study, push: [die], faces: [6, 6], expect: {result.effect: great, characters.ash.stress: 2}}
