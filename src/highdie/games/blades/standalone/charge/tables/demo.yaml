name: The Night of the Dam
given:
  clocks:
    gates: {name: Open the spillway, size: 8}
    water: {name: The water tops the dam, size: 6, filled: 2, danger: true}
steps:
  - move: batch
    moves:
      - {move: add_character, id: imre, ready_made: imre}
      - {move: add_character, id: noor, ready_made: noor}
      - {move: add_character, id: teodor, ready_made: teodor}
      - {move: add_character, id: wren, ready_made: wren}
  - move: batch
    moves:
      - {move: offer_character, character: imre}
      - {move: offer_character, character: noor}
      - {move: offer_character, character: teodor}
      - {move: offer_character, character: wren}
      - {move: add_row, list: details, sheet: imre, name: Chief of the valley's last rescue team}
      - {move: add_row, list: details, sheet: noor, name: A courier who owes the ferrymen a favour}
      - {move: add_row, list: details, sheet: teodor, name: "The dam's engineer, until he spoke up"}
      - {move: add_row, list: details, sheet: wren, name: A go-between with a sister on the Water Board}
      - {move: add_row, list: attachments, sheet: imre, name: His father's axe}
      - {move: add_row, list: attachments, sheet: noor, name: A satchel of undelivered letters}
      - {move: add_row, list: attachments, sheet: teodor, name: The original drawings}
      - {move: add_row, list: attachments, sheet: wren, name: Her sister's trust}
      - {move: add_sheet, kind: force, id: board, name: The Water Board}
      - {move: add_row, list: methods, sheet: board, name: Bury the inspection report}
      - {move: add_row, list: methods, sheet: board, name: Buy up the valley once it floods}
      - {move: mark_track, track: goal, sheet: board, by: 3}
  - {move: add_handout, id: clue, name: An order nailed to the gate, text: "The spillway stays shut until Friday, whatever the gauges say. By order of the Water Board."}
  - {move: add_note, name: The mission, text: "It has rained for nine days, and someone has chained the spillway shut. The town below is asleep."}
  - {move: add_note, name: What they do not know, secret: true, text: Wren's sister signed for the chains.}
  - {move: action, character: noor, action: sneak, goal: slip past the Board's guards, faces: [6, 3]}
  - {move: action, character: imre, action: muscle, goal: break the first chain, clock: gates, faces: [5, 2]}
  - {move: consequence, character: imre, kind: harm, text: The chain whips back}
  - move: guide
    tour:
      roll: {move: action, params: {character: imre, action: muscle, goal: break the second chain, clock: gates}}
      consequence: {move: consequence, params: {character: imre, kind: harm, text: The walkway gives way}}
      answers: [accept, determination, break_attachment]
      handout: clue
