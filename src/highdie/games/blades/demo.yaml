name: The Customs House
given:
  phase: score
  clocks:
    strongroom: {name: Crack the strongroom, size: 8}
    yard: {name: Across the yard, size: 4}
    alarm: {name: The watch wakes, size: 6, filled: 1, danger: true}
    clerk: {name: The clerk sells you out, size: 6, filled: 3, danger: true, secret: true}
steps:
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
  - {move: say, text: "Try it: hand Anvil a consequence and answer it as she would. Then tap any name, and an action, to roll."}
