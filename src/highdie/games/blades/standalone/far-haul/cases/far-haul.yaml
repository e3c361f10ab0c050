- name: A ship's class sets her systems, and each damage takes a die
  game: far-haul
  given: {crew: {crew_type: kestrel}}
  steps:
    - {move: roll_engines, faces: [1, 2], expect: {result.dice: 2}}
    - {move: damage_system, part: crew.engines_damage}
    - {move: roll_engines, odds: {result.band: {bad: 1/2, partial: 1/3, full: 1/6}}}

- name: Gambits refresh for a run, buy a die, and come from a risky 6 on which none was spent
  game: far-haul
  given: {crew: {crew_type: mule, tracks: {gambits: 5}}, characters: {io: {actions: {pilot: 1}}}}
  steps:
    - {move: engagement, faces: [4], expect: {crew.tracks.gambits: 2}}
    - {move: action, character: io, action: pilot, position: risky, use: [gambit], faces: [6, 1], expect: {crew.tracks.gambits: 1}}
    - {move: action, character: io, action: pilot, position: controlled, faces: [6], expect: {crew.tracks.gambits: 1}}
    - {move: action, character: io, action: pilot, position: risky, odds: {crew.tracks.gambits: {1: 5/6, 2: 1/6}}}

- name: Heat belongs to one star system, and rolls over into its wanted level
  game: far-haul
  given: {sheets: {rim: {kind: system, tracks: {heat: 6}}, hub: {kind: system}}}
  steps:
    - {move: draw_heat, where: rim, amount: 4, expect: {sheets.rim.tracks.heat: 2, sheets.rim.tracks.wanted: 1, sheets.hub.tracks.heat: 0}}
    - {move: trouble, where: rim, faces: [6], expect: {result.dice: 1}}

- name: Upkeep is a quarter of the tier and the systems, rounded down, and is paid once
  game: far-haul
  given: {crew: {crew_type: kestrel, tier: 2, coin: 4, tracks: {weapons: 4, skipped: 2}}}
  steps:
    - {move: pay_upkeep, refused: not_now}
    - {move: payoff}
    - {move: pay_upkeep, expect: {crew.coin: 2, crew.tracks.skipped: 0}}
    - {move: pay_upkeep, refused: not_now}

- name: Skipped upkeep rolls a die for each skip in a row
  game: far-haul
  given: {crew: {crew_type: mule, tracks: {upkeep_due: 1, skipped: 1}}}
  steps:
    - {move: skip_upkeep, faces: [6, 2], expect: {result.dice: 2, crew.tracks.skipped: 2, crew.tracks.upkeep_due: 0}}

- name: Repairs and lying low are downtime activities
  game: far-haul
  given:
    phase: downtime
    sheets: {rim: {kind: system, tracks: {heat: 6}}}
    crew: {crew_type: mule, coin: 1, tracks: {hull_damage: 2}, lists: {modules: {dish: {name: Dish, boxes: {damaged: 1}}}}}
    characters: {dov: {}, io: {actions: {slip: 1}}}
  steps:
    - {move: repair_system, character: dov, part: crew.engines_damage, refused: not_now}
    - {move: repair_system, character: dov, part: crew.hull_damage, expect: {crew.tracks.hull_damage: 1, crew.coin: 0}}
    - {move: repair_module, character: dov, module: dish, expect: {crew.lists.modules.dish.boxes.damaged: 0}}
    - {move: lie_low, character: io, where: rim, using: slip, faces: [6], expect: {sheets.rim.tracks.heat: 3}}

- name: Debt is borrowed and repaid, and four of it sharpens a purser
  game: far-haul
  given: {crew: {coin: 0}, characters: {sabe: {actions: {haggle: 1}, abilities: [nothing-to-lose]}}}
  steps:
    - {move: borrow, amount: 4, expect: {crew.coin: 4, crew.tracks.debt: 4}}
    - {move: action, character: sabe, action: haggle, faces: [1, 1], expect: {result.dice: 2}}
    - {move: repay, amount: 1, expect: {crew.coin: 3, crew.tracks.debt: 3}}
    - {move: action, character: sabe, action: haggle, faces: [1], expect: {result.dice: 1}}

- name: A splurge costs stash or else debt, and a boast heats the system that the ship is in
  game: far-haul
  given: {sheets: {rim: {kind: system}}, crew: {links: {at: rim}}, characters: {io: {stash: 5}}}
  steps:
    - {move: overindulge, character: io, choice: splurge, anyway: true, expect: {characters.io.stash: 1, crew.tracks.debt: 0}}
    - {move: overindulge, character: io, choice: splurge, anyway: true, expect: {characters.io.stash: 1, crew.tracks.debt: 2}}
    - {move: overindulge, character: io, choice: boast, anyway: true, expect: {sheets.rim.tracks.heat: 2}}

- name: A spacer and a ship can be made at random
  game: far-haul
  steps:
    - {move: random_scoundrel, id: io, playbook: helm, expect: {characters.io.actions.pilot: 2}}
    - {move: random_crew, expect: {crew.tracks.comms: 1}}

- name: A gambit that went on effect is not won back by that roll
  game: far-haul
  given: {crew: {tracks: {gambits: 2}}, characters: {tam: {actions: {scrap: 1}, abilities: [all-in]}}}
  steps:
    - {move: action, character: tam, action: scrap, use: [all-in], faces: [6], expect: {result.effect: great, crew.tracks.gambits: 1}}
