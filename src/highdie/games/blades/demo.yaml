name: The Customs House
given:
  phase: score
  crew:
    name: The Late Callers
    crew_type: underminers
    reputation: daring
    lair: The room behind a stopped clock
    hunting_grounds: The coal wharves
    operations: [burglary]
    contacts: [surveyor-quill, powderman-dray, ratcatcher-nim, assessor-voll, forewoman-hask]
    favorite: ratcatcher-nim
    tier: 1
    rep: 7
    heat: 4
    wanted: 1
    coin: 5
    xp: 5
    abilities: [second-story, pack-rats]
    upgrades: {workshop: 1, vault: 1, hidden-lair: 1}
    upgrade_advances: 1
    claims:
      drains: {kind: secret-pathways, name: The old drains}
      sheds: {kind: warehouses}
      steps: {kind: turf, name: Ferry Steps, square: 9}
    cohorts:
      moles: {name: The Night Shift, types: [sappers], edges: [tenacious], flaws: [wild], harm: 1}
      forger: {kind: expert, name: Aunt Vellum, types: [Forger], edges: [loyal], flaws: [principled]}
  clocks:
    strongroom: {name: Crack the strongroom, size: 8}
    yard: {name: Across the yard, size: 4}
    alarm: {name: The watch wakes, size: 6, filled: 1, danger: true}
    clerk: {name: The clerk sells you out, size: 6, filled: 3, danger: true, secret: true}
steps:
  - move: batch
    moves:
      - {move: add_faction, id: excise, name: The Excise, tier: 3, category: The law, status: -1, notes: "They weigh, stamp and tax whatever comes up the river.", secret_notes: Half their night officers are in the ledger too.}
      - {move: add_faction, id: lightermen, name: The Lightermen, tier: 2, hold: weak, category: Labour, status: 2, notes: No cargo crosses the harbour without them.}
      - {move: add_faction, id: magpies, name: Sallow Street Magpies, tier: 1, category: Underworld, status: -2, notes: Housebreakers who were here first., secret_notes: They hold the other copy of the floor plan.}
      - {move: add_faction, id: underwriters, name: The Underwriters, tier: 4, category: Money, notes: "They insure every hull, and hate a mystery."}
      - {move: add_goal, faction: excise, name: Chain the river at night, size: 8, filled: 3}
      - {move: add_goal, faction: lightermen, name: Win the dock strike, size: 6, filled: 2}
      - {move: add_goal, faction: magpies, name: Find the crew's lair, size: 6, filled: 1, secret: true}
      - {move: add_to_notebook, name: Tobit Wray, faction: excise, line: A junior clerk with ink on his cuffs and debts at cards., secret_notes: He will confess to whoever frightens him last., secret: false}
      - {move: add_to_notebook, name: Mother Ebbing, faction: lightermen, line: "Speaks for the boats, and forgets no favour.", secret_notes: Her son's name is on the ledger's first page.}
      - {move: add_to_notebook, name: The Bonded Cellars, kind: place, faction: excise, line: Seized goods wait here for auction., secret_notes: A drain leads to the river at low tide.}
  - {move: add_handout, id: clue, name: A note in the porter's coat, text: "Four of them, by the yard, after the second bell. Let them reach the strongroom. Then lock it."}
  - {move: add_note, name: The job, text: "A ledger in the Customs House strongroom names every officer who takes our money. It goes to the magistrate at dawn."}
  - {move: add_note, name: What they do not know, secret: true, text: "The clerk who sold them the floor plan has sold it twice."}
  - move: batch
    moves:
      - {move: add_character, id: maud, ready_made: maud}
      - {move: add_character, id: corvin, ready_made: corvin}
      - {move: add_character, id: lisbet, ready_made: lisbet}
      - {move: add_character, id: osk, ready_made: osk}
  - move: batch
    moves:
      - {move: offer_character, character: maud}
      - {move: offer_character, character: corvin}
      - {move: offer_character, character: lisbet}
      - {move: offer_character, character: osk}
      - {move: choose_load, character: maud, load: heavy}
      - {move: choose_load, character: corvin, load: light}
      - {move: choose_load, character: lisbet, load: light}
      - {move: choose_load, character: osk, load: normal}
  - {move: mark_stress, character: osk, amount: 7}
  - {move: action, character: lisbet, action: sway, goal: keep the gatekeeper talking, clock: yard, faces: [6, 2]}
  - {move: take_harm, character: corvin, level: 1, text: Glass in the palm}
  - {move: action, character: maud, action: skirmish, goal: drop the night porter, push: [die], clock: yard, faces: [5, 2, 4]}
  - move: guide
    tour:
      roll: {move: action, params: {character: corvin, action: finesse, goal: pick the strongroom's lock, clock: strongroom}}
      consequence: {move: consequence, params: {character: corvin, kind: harm, text: A needle in the lock}}
      answers: [accept, resist, armor]
      handout: clue
