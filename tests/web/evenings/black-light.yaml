game: black-light
given:
  clocks: {water: {name: The water rises, size: 6}}
  notes: {brief: {name: The briefing}}
  characters:
    ida:
      name: Ida
      offered: true
      skills: {rigging: 2, medicine: 1}
      expertise: {rigging: Locks}
      talents: [herculean, wrencher]
      harm: [{level: 2, text: Cut}]
      bag: [laptop, A key]
      bond: widow
      tokens: 2
      cache: 50
      stress: 3
      void: 3
    max: {name: Max, trauma: [cold, soft, haunted]}
    kit: {name: Kit, dead: true, tokens: 1}
steps:
  - {look: [all]}
  - {move: start_agent, by: player, id: new}
  - look:
      - create?id=new
      - create?id=new&step=skills
      - create?id=new&step=stress
      - create?id=new&step=talents
      - create?id=new&step=drive
      - create?id=new&step=bond
      - create?id=new&step=equipment
      - create?id=new&step=name
  - {move: remove, path: characters.new}
  - {move: take_character, by: player, character: ida, look: [sheet]}
  - {move: hunt, by: player, character: ida, faces: {light: [5]}}
  - {move: action, by: player, character: ida, skill: rigging, faces: {light: [2], black: [2, 2, 3]}}
  - {move: panic, by: player, character: ida, faces: [4]}
  - {move: panic, by: player, character: ida, faces: [6]}
  - {move: call_for_stress, characters: [ida], trigger: helplessness}
  - {move: call_for_panic, characters: [ida], trigger: horror}
  - {move: take_harm, character: max, level: 4}
  - {move: return_home, character: max}
  - {move: mark_void, character: max, amount: 6}
  - {move: mark_stress, character: max, amount: 6, look: [table, sheet]}
  - {move: put_entry, kind: bargains, words: {name: It hears you}, look: [homebrew, entry]}
  - {move: return_home, by: player, character: ida}
  - {move: add_to_notebook, name: Lathe}
  - {move: add_prep, id: job, name: The Ledger, look: [prep, attach, notebook]}
  - {move: start_prep, prep: job, look: [prep, table]}
