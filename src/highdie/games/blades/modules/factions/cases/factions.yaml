- name: Accord counts up to three allies as turf, for as long as they are allies
  given:
    crew: {abilities: [accord]}
    factions: {a: {status: 3}, b: {status: 3}, c: {status: 3}, d: {status: 3}, e: {status: 2}}
  steps:
    - expect: {crew.turf: 3}
    - {move: change_status, faction: a, by: -1, expect: {crew.turf: 3}}
    - {move: change_status, faction: b, by: -1, expect: {crew.turf: 2}}

- name: A faction starts neutral, and a second of the same name needs the GM's leave
  steps:
    - {move: add_faction, id: eels, name: " Eel Wives ", tier: 2, category: Gangs, expect: {factions.eels.name: Eel Wives, factions.eels.status: 0, factions.eels.hold: strong}}
    - {move: add_faction, name: eel wives, refused: faction_exists}
    - {move: add_faction, id: other, name: eel wives, anyway: true, expect: {factions.other.tier: 0}}
    - {move: add_faction, name: Titans, tier: 7, refused: off_track}
    - {move: add_faction, name: Titans, status: -4, refused: off_track}

- name: Status moved by steps stops at the ends, and status set off the scale is refused
  given: {factions: {eels: {status: 2}}}
  steps:
    - {move: change_status, faction: eels, by: 4, expect: {factions.eels.status: 3}}
    - {move: change_status, faction: eels, by: -9, expect: {factions.eels.status: -3, crew.at_war: true}}
    - {move: change_status, faction: eels, to: 4, refused: off_track}
    - {move: change_status, faction: eels, to: 0, expect: {factions.eels.status: 0, crew.at_war: false}}

- name: A faction loses hold, then a tier at a time while staying weak
  given: {factions: {eels: {tier: 2}}}
  steps:
    - {move: weaken_faction, faction: eels, expect: {factions.eels.tier: 2, factions.eels.hold: weak}}
    - {move: weaken_faction, faction: eels, expect: {factions.eels.tier: 1, factions.eels.hold: weak}}
    - {move: weaken_faction, faction: eels, expect: {factions.eels.tier: 0}}
    - {move: weaken_faction, faction: eels, refused: nothing_to_lose}

- name: A faction gains hold, then a tier with weak hold
  given: {factions: {eels: {tier: 5, hold: weak}}}
  steps:
    - {move: strengthen_faction, faction: eels, expect: {factions.eels.tier: 5, factions.eels.hold: strong}}
    - {move: strengthen_faction, faction: eels, expect: {factions.eels.tier: 6, factions.eels.hold: weak}}
    - {move: strengthen_faction, faction: eels}
    - {move: strengthen_faction, faction: eels, refused: top_tier}

- name: A faction at war loses one hold while it lasts, however many wars it has
  given: {factions: {eels: {tier: 3, status: -3, feuding: true}, bank: {tier: 3, hold: weak, feuding: true}}}
  steps:
    - expect: {factions.eels.current_hold: weak, factions.eels.current_tier: 3, factions.bank.current_tier: 2, factions.bank.tier: 3}
    - {move: set, path: factions.bank.feuding, value: false, expect: {factions.bank.current_tier: 3}}

- name: The crew has its tier back only when its last war ends
  given:
    crew: {tier: 2, hold: weak}
    factions: {eels: {status: -3}, bank: {status: -3}}
  steps:
    - {move: end_war, faction: eels, status: -3, refused: still_at_war}
    - {move: end_war, faction: eels, status: 0, expect: {factions.eels.status: 0, crew.current_tier: 1}}
    - {move: end_war, faction: eels, refused: not_at_war}
    - {move: end_war, faction: bank, expect: {factions.bank.status: -2, crew.current_tier: 2}}

- name: Wiping out an enemy ends the war and its goals, and leaves its people and claims as nobody's
  given:
    crew: {tier: 1, claims: {den: {kind: vice-den, owner: eels}}}
    factions: {eels: {status: -3}}
    clocks: {toll: {faction: eels}}
    notebook: {nan: {name: Nan, faction: eels}}
  steps:
    - {move: end_war, faction: eels, eliminated: true, expect: {factions: {}, clocks: {}, crew.current_hold: strong, notebook.nan.faction: null, crew.claims.den.owner: null}}
    - {move: undo, expect: {crew.at_war: true, clocks.toll.faction: eels, notebook.nan.faction: eels}}

- name: A goal advances 1, 2, 3 or 5 by a fortune roll of the faction's tier
  given: {factions: {eels: {tier: 2}}}
  steps:
    - {move: add_goal, id: toll, faction: eels, name: Toll the river, size: 12, expect: {clocks.toll.aside: true}}
    - {move: advance_goal, clock: toll, odds: {clocks.toll.filled: {1: 1/4, 2: 4/9, 3: 5/18, 5: 1/36}}}
    - {move: advance_goal, clock: toll, faces: [3, 1], expect: {clocks.toll.filled: 1}}
    - {move: advance_goal, clock: toll, adjust: -1, faces: [4], expect: {clocks.toll.filled: 3}}
    - {move: advance_goal, clock: toll, adjust: 1, faces: [6, 6, 1], expect: {clocks.toll.filled: 8}}
    - {move: advance_goal, clock: toll, faces: [6, 5], expect: {clocks.toll.filled: 11, result.full: false}}
    - {move: advance_goal, clock: toll, faces: [6, 5], expect: {clocks.toll.filled: 12, result.full: true}}
    - {move: advance_goal, clock: toll, refused: goal_reached}

- name: A weak Tier I faction at war rolls zero dice for its goal
  given:
    factions: {eels: {tier: 1, hold: weak, status: -3}}
    clocks: {toll: {size: 8, faction: eels}, door: {}}
  steps:
    - {move: advance_goal, clock: toll, faces: [6, 6], expect: {result.dice: 0, clocks.toll.filled: 3}}
    - {move: advance_goal, clock: door, refused: not_a_goal}

- name: Chosen goals advance together, are refused together and are undone together
  given:
    factions: {eels: {tier: 1}, bank: {tier: 2}}
    clocks: {toll: {size: 8, faction: eels}, debt: {size: 8, faction: bank, secret: true}, idle: {faction: bank}}
  steps:
    - {move: batch, moves: [{move: advance_goal, clock: toll, faces: [5]}, {move: advance_goal, clock: debt, faces: [6]}], refused: bad_faces}
    - move: batch
      moves: [{move: advance_goal, clock: toll, faces: [5]}, {move: advance_goal, clock: debt, faces: [6, 2]}]
      expect: {clocks.toll.filled: 2, clocks.debt.filled: 3, clocks.idle.filled: 0}
    - {move: undo, expect: {clocks.toll.filled: 0, clocks.debt.filled: 0}}

- name: A person is hidden until revealed
  steps:
    - {move: add_to_notebook, id: nan, name: Nan, expect: {notebook.nan.secret: true, notebook.nan.kind: person}}
    - {move: reveal, subject: nan, expect: {notebook.nan.secret: false}}
    - {move: reveal, subject: nan, refused: already_revealed}
    - {move: add_to_notebook, id: weir, name: The weir, kind: place, secret: false, expect: {notebook.weir.secret: false}}
