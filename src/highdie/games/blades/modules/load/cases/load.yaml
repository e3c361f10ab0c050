- name: Changing load during a score keeps the items and the marked armor
  given: {phase: score, characters: {ash: {load: light}}}
  steps:
    - {move: armor, character: ash}
    - {move: choose_load, character: ash, load: normal, expect: {characters.ash.armor.armor: true, characters.ash.load_used: 2}}
    - {move: use_item, character: ash, item: large-weapon}
    - {move: choose_load, character: ash, load: light, refused: over_load}
    - {move: set_phase, phase: free_play}
    - {move: choose_load, character: ash, load: light, expect: {characters.ash.armor.armor: false, characters.ash.load_used: 0}}

- name: Rigging frees two load in all, of its own two kinds
  given: {crew: {upgrades: {rigging: 1}}, characters: {ash: {load: light}}}
  steps:
    - {move: choose_rigging, kinds: [tools], refused: rigging_kinds}
    - {move: choose_rigging, kinds: [tools, documents]}
    - {move: use_item, character: ash, item: documents, expect: {characters.ash.load_used: 0}}
    - {move: use_item, character: ash, item: large-weapon, expect: {characters.ash.load_used: 2}}
    - {move: use_item, character: ash, item: demolition-tools, expect: {characters.ash.load_used: 3}}
    - {move: use_item, character: ash, item: tinkering-tools, refused: over_load}

- name: A prisoner carries only what is smuggled in
  given: {crew: {tier: 1, wanted: 1, upgrades: {rigging: 1}, rigging: [weapons, gear]}, characters: {ash: {load: heavy, items: [armor]}}}
  steps:
    - {move: incarceration, prisoner: ash, faces: [4], expect: {characters.ash.load_limit: 0, characters.ash.load_used: 0}}
    - {move: use_item, character: ash, item: blade-or-two, refused: over_load}
    - {move: set, path: crew.claims, value: {a: {kind: smuggling}, b: {kind: smuggling}}, expect: {characters.ash.load_limit: 4}}
    - {move: use_item, character: ash, item: blade-or-two, expect: {characters.ash.load_used: 1}}

- name: Armor with no consequence open just marks its box, until the next load
  given: {characters: {ash: {load: normal, items: [armor]}}}
  steps:
    - {move: armor, character: ash, kind: armor, expect: {characters.ash.armor.armor: true}}
    - {move: armor, character: ash, kind: heavy, expect: {characters.ash.load_used: 5}}
    - {move: choose_load, character: ash, load: light, expect: {characters.ash.armor.armor: false, characters.ash.armor.heavy: false}}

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
