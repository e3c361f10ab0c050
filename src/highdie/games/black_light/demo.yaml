name: The Marrow Lake Pumping Station
given:
  clocks:
    sluice: {name: Shut the sluice, size: 8}
    water: {name: The water rises, size: 6, filled: 2, danger: true}
    voice: {name: It learns your voices, size: 4, filled: 1, danger: true, secret: true}
steps:
  - {move: add_handout, id: clue, name: The last page of the shift log, text: "Pressure normal. Pressure normal. It asked us nicely. Pressure normal."}
  - {move: add_note, name: The briefing, text: "The night shift has clocked in every evening for nine days and has not once clocked out. The town's taps run warm."}
  - {move: add_note, name: What they do not know, secret: true, text: "The pumps are not drawing from the lake. They are feeding it."}
  - move: batch
    moves:
      - {move: add_character, id: noor, ready_made: noor}
      - {move: add_character, id: dale, ready_made: dale}
      - {move: add_character, id: june, ready_made: june}
      - {move: add_character, id: emmet, ready_made: emmet}
  - move: batch
    moves:
      - {move: offer_character, character: noor}
      - {move: offer_character, character: dale}
      - {move: offer_character, character: june}
      - {move: offer_character, character: emmet}
  - {move: hunt, character: june, skill: computers, goal: "who is using the badges?", faces: {light: [5, 2, 3]}}
  - {move: deal_stress, characters: [dale, emmet], amount: 2, text: The night shift is standing in the settling tank}
  - {move: take_harm, character: emmet, level: 1, text: Scalded hand}
  - {move: action, character: dale, skill: rigging, goal: force the sluice wheel, clock: sluice, faces: {light: [2, 3], black: [4, 2, 3]}}
  - move: guide
    tour:
      roll: {move: action, params: {character: june, skill: computers, goal: override the pumps, clock: sluice}}
      consequence: {move: call_for_stress, params: {characters: [june], trigger: The pipes say her name}}
      answers: [stress_roll, panic]
      handout: clue
