name: The Tollgate Run
given:
  phase: score
  sheets:
    tollgate: {kind: system, name: Tollgate, tracks: {heat: 5, wanted: 1}}
    shoals: {kind: system, name: The Shoals, tracks: {heat: 1}}
    brine: {kind: planet, name: Brine, tracks: {wealth: 1, crime: 3, tech: 1, weird: 2}, links: {orbits: shoals}}
  crew:
    name: Second Mortgage
    crew_type: mule
    reputation: daring
    lair: Dock Nine
    hunting_grounds: The ice run
    operations: [smuggling]
    contacts: [dockmaster, broker, breaker, inspector, chandler]
    favorite: broker
    rep: 3
    coin: 2
    abilities: [false-papers]
    upgrades: {galley: 1, false-deck: 1, sick-bay: 1}
    links: {at: tollgate}
    tracks: {gambits: 2, debt: 5, hull_damage: 1}
    lists:
      modules:
        cold-hold: {name: Cold hold}
        beacon: {name: Spare beacon, boxes: {damaged: 1}}
  clocks:
    gate: {name: Clear the gate, size: 8}
    search: {name: The search reaches the false deck, size: 6, filled: 2, danger: true}
steps:
  - move: batch
    moves:
      - {move: add_faction, id: customs, name: Gate Customs, tier: 3, category: The law, status: -1, notes: They open one hold in ten.}
      - {move: add_faction, id: growers, name: The Brine Growers, tier: 1, category: Labour, status: 2, notes: Their crop fails without new seed.}
      - {move: mark_track, track: jobs, sheet: growers, by: 1}
  - {move: add_handout, id: clue, name: The inspector's slate, text: "Hold this ship until the cutter docks. Do not open crate nineteen."}
  - {move: add_note, name: The job, text: "Forty crates of unlicensed seed must reach Brine before the thaw, and Customs is already aboard."}
  - {move: add_note, name: What they do not know, secret: true, text: One of the crates is breathing.}
  - move: batch
    moves:
      - {move: add_character, id: io, ready_made: io}
      - {move: add_character, id: dov, ready_made: dov}
      - {move: add_character, id: sabe, ready_made: sabe}
      - {move: add_character, id: tam, ready_made: tam}
  - move: batch
    moves:
      - {move: offer_character, character: io}
      - {move: offer_character, character: dov}
      - {move: offer_character, character: sabe}
      - {move: offer_character, character: tam}
  - {move: action, character: sabe, action: bluff, goal: walk the inspector past the hold, clock: gate, faces: [6, 2, 3]}
  - {move: action, character: dov, action: splice, goal: fix the manifest, use: [gambit], clock: gate, faces: [5, 2, 4]}
  - move: guide
    tour:
      roll: {move: action, params: {character: sabe, action: bluff, goal: hurry the inspector along, clock: gate}}
      consequence: {move: consequence, params: {character: sabe, kind: harm, text: A stun baton in the ribs}}
      answers: [accept, resist, armor]
      handout: clue
