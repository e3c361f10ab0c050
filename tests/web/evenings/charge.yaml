game: charge
given:
  clocks: {door: {name: The door, size: 6}}
  notes: {job: {name: The job}}
  notebook: {clerk: {name: A clerk}}
  sheets: {board: {kind: force, name: The Board}}
  characters:
    ash:
      name: Ash
      offered: true
      actions: {move: 1}
      tracks: {momentum: 6, stress: 1, taken_out: 1, milestones: 1}
      lists: {attachments: {axe: {name: The axe}, hat: {name: The hat, boxes: {broken: 1}}}}
    bry: {name: Bry, offered: true, actions: {move: 1}}
steps:
  - {look: [all]}
  - {move: begin_scoundrel, by: player, id: new, look: ["create?id=new"]}
  - {move: assign_dots, by: player, character: new, random: true, look: ["create?id=new"]}
  - {move: choose_name, by: player, character: new, name: Cor, look: ["create?id=new"]}
  - {move: take_character, by: player, character: ash}
  - {move: start_night}
  - {move: action, by: player, character: ash, action: move, setup: effect, faces: [6]}
  - {move: action, character: bry, action: move, faces: [2], look: [table]}
  - {move: consequence, character: bry, kind: harm, level: 1}
  - {move: consequence, character: ash, kind: harm, level: 1, look: [all]}
  - {move: retire, character: bry, look: ["sheet?id=bry"]}
  - {move: put_entry, kind: contacts, words: {name: A ferryman}, look: [homebrew]}
  - {move: add_prep, id: job, name: The Ledger, look: [prep, attach, notebook]}
  - {move: start_prep, prep: job, look: [prep, table]}
