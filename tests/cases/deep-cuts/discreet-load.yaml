- name: A discreet scoundrel with 3 load pockets 2 coin and is conspicuous, and 2 more encumber them
  variants: &on [discreet-load]
  given: {phase: score, characters: {ash: {load: light, items: [blade-or-two, pistol, throwing-knives]}}}
  steps:
    - {move: mark_coin, character: ash, amount: 1, expect: {characters.ash.load: light, characters.ash.load_used: 4, characters.ash.load_limit: 4}}
    - {move: use_item, character: ash, item: lantern, refused: over_load}
    - {move: mark_coin, character: ash, amount: 1, expect: {characters.ash.load: normal, characters.ash.load_limit: 6}}
    - {move: mark_coin, character: ash, amount: 2, expect: {characters.ash.load: encumbered, characters.ash.load_used: 7}}
    - {move: pick_up, character: ash, load: 3, refused: over_load}
    - {move: pick_up, character: ash, load: 2, expect: {characters.ash.load_used: 9}}
    - {move: pick_up, character: ash, load: -3, refused: no_loot}
    - {move: pick_up, character: ash, load: -2}
    - {move: set, path: characters.ash.coin_left, value: 4, expect: {characters.ash.load: light, characters.ash.load_used: 3}}

- name: A heavy item is not discreet, and the load at which one is heavy is a house rule
  variants: *on
  given: {phase: score, characters: {ash: {load: light}, bry: {load: normal}}}
  steps:
    - {move: use_item, character: ash, item: large-weapon, refused: heavy_item}
    - {move: armor, character: ash, refused: heavy_item}
    - {move: use_item, character: bry, item: large-weapon}
    - {move: use_item, character: ash, item: large-weapon, anyway: true, expect: {characters.ash.load: normal}}
    - {move: set, path: options, value: {heavy_item_load: 3}, expect: {characters.ash.load: light}}

- name: Mule makes the limits 6, 8 and 10
  variants: *on
  given: {characters: {ash: {abilities: [mule]}}}
  steps:
    - {move: choose_load, character: ash, load: light, expect: {characters.ash.load_limit: 6}}
    - {move: pick_up, character: ash, load: 8, expect: {characters.ash.load: normal, characters.ash.load_limit: 8}}
    - {move: pick_up, character: ash, expect: {characters.ash.load: encumbered, characters.ash.load_limit: 10}}
    - {move: pick_up, character: ash, load: 2, refused: over_load}

- name: Rigging frees 2 load and hides one heavy item
  variants: *on
  given: {crew: {upgrades: {rigging: 1}, rigging: [weapons, gear]}, characters: {ash: {load: light}}}
  steps:
    - {move: use_item, character: ash, item: large-weapon, expect: {characters.ash.load: light, characters.ash.load_used: 0}}
    - {move: use_item, character: ash, item: climbing-gear, refused: heavy_item}

- name: Loot lasts until the score ends, and coin that was left and then spent lightens nothing
  variants: *on
  given: {phase: score, characters: {ash: {load: light, coin: 3, coin_left: 3}}}
  steps:
    - {move: pick_up, character: ash, load: 2, expect: {characters.ash.load_used: 2}}
    - {move: begin_downtime, anyway: true, expect: {characters.ash.loot: 0}}
    - {move: mark_coin, character: ash, amount: -3}
    - {move: set_phase, phase: score}
    - {move: mark_coin, character: ash, amount: 2, expect: {characters.ash.load_used: 2}}

- name: A sheet keeps its load as the variant is switched on and off
  given: {characters: {ash: {load: heavy, coin: 2}, bry: {load: light}}}
  steps:
    - {move: set, path: variants, value: [discreet-load], expect: {characters.ash.load: normal, characters.ash.load_used: 2, characters.bry.load_limit: 4}}
    - {move: set, path: variants, value: [], expect: {characters.ash.load: heavy, characters.ash.load_used: 0, characters.bry.load_limit: 3}}

- name: A prisoner's coin weighs nothing
  variants: *on
  given: {crew: {wanted: 1}, characters: {ash: {load: light, coin: 4}}}
  steps:
    - {move: incarceration, prisoner: ash, faces: [4, 4], expect: {characters.ash.load_used: 0, characters.ash.load_limit: 0}}
