game: far-haul
# The settings page offers these as text to edit.
heritages: [Station born, Ice miners, Core world exiles, Ship clans, Dust farmers]
given:
  factions: {rats: {name: The Rats, tier: 1}, watch: {name: The Watch, tier: 2, status: -3}}
  clocks: {door: {name: The door, size: 6}, goal: {name: Close the gate, faction: rats, size: 6}}
  notes: {job: {name: The job}}
  notebook: {clerk: {name: A clerk}}
  sheets: {rim: {kind: system, name: The Rim, tracks: {heat: 3}}, brine: {kind: planet, name: Brine}}
  characters:
    ash: {name: Ash, offered: true, actions: {slip: 1, patch: 1}, abilities: [night-shift, duty-roster, hull-walker], harm: [{level: 1, text: Cut}], stress: 1, coin: 3, stash: 4}
    bry: {name: Bry, offered: true, actions: {slip: 1}}
steps:
  - {look: [all]}
  - {move: begin_scoundrel, by: player, id: new, look: ["create?id=new"]}
  - move: choose_playbook
    by: player
    character: new
    playbook: helm
    look:
      - create?id=new&step=heritage
      - create?id=new&step=background
      - create?id=new&step=dots
      - create?id=new&step=ability
      - create?id=new&step=contacts
      - create?id=new&step=vice
      - create?id=new&step=name
  - {move: remove, path: characters.new}
  - {move: choose_crew_type, crew_type: mule, look: [founding]}
  - {move: choose_favorite, contact: broker}
  - {move: finish_crew, anyway: true}
  - move: edit
    path: crew
    fields:
      rep: 12
      xp: 7
      hold: weak
      coin: 4
      abilities: [drilled]
      upgrades: {rigging: 1, hidden-berth: 1}
      tracks: {debt: 2, hull_damage: 1, engines_damage: 1}
      lists: {modules: {dish: {name: The dish, boxes: {damaged: 1}}}}
  - {move: take_character, by: player, character: ash}
  - {move: take_character, by: player, character: bry, look: [crew, lair]}
  - {move: name_factions, factions: {friend: rats, enemy: watch}}
  - {move: start_night}
  - {move: plan_score, plan: assault, look: [table]}
  - {move: engagement, faces: [6]}
  - {move: choose_load, character: ash, load: heavy}
  - {move: use_item, character: ash, item: armor}
  - {move: action, by: player, character: ash, action: slip, setup: effect, faces: [6]}
  - {move: action, by: player, character: bry, action: slip, position: controlled, faces: [2], look: [table]}
  - {move: consequence, character: bry, kind: harm, level: 1, text: Bruised, look: ["sheet?id=ash", protect, table]}
  - {move: accept, character: bry}
  - {move: mark_stress, character: bry, amount: 9}
  - {move: mark_xp, character: ash, track: playbook, amount: 8}
  - {move: take_harm, character: bry, level: 4, look: [table]}
  - {move: take_trauma, character: bry, condition: cold}
  - {move: rule_on_harm, character: bry, dies: false}
  - {move: go_to_step, step: payoff, look: [downtime]}
  - {move: payoff, coin: 6, target_tier: 1}
  - {move: go_to_step, step: loot, look: [downtime, crew, table]}
  - {move: begin_downtime}
  - {move: start_project, character: ash, name: A map, size: 8}
  - {move: go_to_step, step: downtime, look: [downtime, activities]}
  - {move: work_on_project, by: player, character: ash, action: patch, clock: door, faces: [2]}
  - {move: indulge_vice, by: player, character: bry, faces: [6, 6], look: [downtime]}
  - {move: overindulge, character: bry, choice: lost}
  - {move: set, path: characters.ash.creations, value: {egg: {name: Smoke egg, stages_done: 1}}, look: ["sheet?id=ash", downtime, activities]}
  - {move: mark_crew_xp, amount: 1}
  - {move: go_to_step, step: crew, look: [downtime]}
  - {move: end_downtime}
  - {move: end_night, look: [table, recap]}
  - {move: retire, character: bry, anyway: true, look: [scoundrels, "sheet?id=bry"]}
  - {move: put_entry, kind: contacts, words: {name: A ferryman}, look: [homebrew]}
  - {move: add_prep, id: job, name: The Ledger, look: [prep, attach, notebook]}
  - {move: start_prep, prep: job, look: [prep, table]}
