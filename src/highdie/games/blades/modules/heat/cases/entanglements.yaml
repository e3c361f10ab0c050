- name: The three columns
  given: {crew: {wanted: 1, heat: 3}, factions: {guild: {status: 3}}}
  steps:
    - {move: entanglement, faces: [3], expect: {result.options: [gang-trouble, usual-suspects]}}
    - {move: entanglement, faces: [4], expect: {result.options: [rivals, unquiet-dead]}}
    - {move: entanglement, faces: [6], expect: {result.options: [cooperation], aftermath.prompts.p3.faction: guild}}
    - {move: set, path: crew.heat, value: 4}
    - {move: entanglement, faces: [1], expect: {result.options: [gang-trouble, questioning]}}
    - {move: entanglement, faces: [5], expect: {result.options: [reprisals, unquiet-dead]}}
    - {move: entanglement, faces: [6], expect: {result.options: [show-of-force]}}
    - {move: set, path: crew.heat, value: 6}
    - {move: entanglement, faces: [2], expect: {result.options: [flipped, interrogation]}}
    - {move: entanglement, faces: [4], expect: {result.options: [demonic-notice, show-of-force]}}
    - {move: entanglement, adjust: 1, faces: [6, 6], expect: {result.options: [arrest]}}

- name: The GM picks one of two, and the answer closes it
  given: {crew: {coin: 2}, factions: {rats: {tier: 2}, guild: {status: 1}}}
  steps:
    - {move: entanglement, faces: [4, 6]}
    - {move: bring_entanglement, entanglement: rivals, expect: {aftermath.prompts.p2.faction: rats}}
    - {move: resolve_entanglement, entanglement: rivals, choice: pay, expect: {crew.coin: 0, aftermath.prompts: {}}}

- name: Arrest
  given: {crew: {wanted: 2, heat: 7, loot: 3, coin: 4}}
  steps:
    - {move: resolve_entanglement, entanglement: arrest, choice: evade, expect: {crew.heat: 7, crew.coin: 4}}
    - {move: resolve_entanglement, entanglement: arrest, choice: pay, expect: {crew.loot: 0, crew.coin: 2}}
    - {move: resolve_entanglement, entanglement: arrest, choice: hand_over, expect: {crew.heat: 0, aftermath.prompts.p3.prompt: arrested}}
    - {move: incarceration, text: A porter, faces: [4, 4], expect: {crew.wanted: 1, aftermath.prompts: {}}}

- name: Cooperation
  given: {crew: {rep: 5}, factions: {guild: {tier: 3, status: 3}}}
  steps:
    - {move: resolve_entanglement, entanglement: cooperation, choice: agree, expect: {crew.rep: 5}}
    - {move: resolve_entanglement, entanglement: cooperation, choice: forfeit_rep, faction: guild, expect: {crew.rep: 2}}
    - {move: resolve_entanglement, entanglement: cooperation, choice: lose_status, refused: no_faction}
    - {move: resolve_entanglement, entanglement: cooperation, choice: lose_status, faction: guild, expect: {factions.guild.status: 2}}

- name: Demonic Notice and Flipped
  given: {crew: {rep: 4}}
  steps:
    - {move: resolve_entanglement, entanglement: demonic-notice, choice: accept}
    - {move: resolve_entanglement, entanglement: demonic-notice, choice: deal_with_it}
    - {move: resolve_entanglement, entanglement: flipped, choice: accept, expect: {crew.rep: 4}}
    - {move: resolve_entanglement, entanglement: demonic-notice, choice: forfeit_rep, expect: {crew.rep: 1}}
    - {move: resolve_entanglement, entanglement: demonic-notice, choice: forfeit_rep, expect: {crew.rep: 0, result.rep: 1}}

- name: Gang Trouble
  given: {crew: {tier: 2, rep: 4}}
  steps:
    - {move: resolve_entanglement, entanglement: gang-trouble, choice: make_example, expect: {crew.rep: 4}}
    - {move: resolve_entanglement, entanglement: gang-trouble, choice: forfeit_rep, expect: {crew.rep: 1}}
    - {move: resolve_entanglement, entanglement: gang-trouble, choice: face_reprisals, expect: {aftermath.prompts.p3.entanglement: reprisals}}

- name: An interrogation's harm and heat are resisted apart
  given: {crew: {coin: 4}, characters: {ash: {}}}
  steps:
    - {move: resolve_entanglement, entanglement: interrogation, choice: pay, expect: {crew.coin: 1}}
    - {move: resolve_entanglement, entanglement: interrogation, choice: talk, character: ash, expect: {crew.heat: 0}}
    - {move: accept, character: ash, expect: {characters.ash.harm_levels: [2]}}
    - {move: resist, character: ash, attribute: resolve, faces: [6, 6]}
    - {move: accept, character: ash, expect: {crew.heat: 2}}
    - {move: resolve_entanglement, entanglement: interrogation, choice: talk, expect: {crew.heat: 5, result.harm: 2}}

- name: Questioning
  given: {crew: {coin: 2}}
  steps:
    - {move: resolve_entanglement, entanglement: questioning, choice: talk, dice: 1, odds: {crew.heat: {2: 1/2, 1: 1/3, 0: 1/6}}}
    - {move: resolve_entanglement, entanglement: questioning, choice: pay, expect: {crew.coin: 0}}

- name: Reprisals are paid in full or not at all
  given: {crew: {coin: 4, rep: 2}}
  steps:
    - {move: resolve_entanglement, entanglement: reprisals, choice: pay, refused: no_faction}
    - {move: resolve_entanglement, entanglement: reprisals, choice: pay, faction_tier: 3, refused: cannot_pay}
    - {move: resolve_entanglement, entanglement: reprisals, choice: allow}
    - {move: resolve_entanglement, entanglement: reprisals, choice: fight, expect: {crew.coin: 4, crew.rep: 2}}
    - {move: resolve_entanglement, entanglement: reprisals, choice: pay, faction_tier: 2, expect: {crew.coin: 2, crew.rep: 0}}

- name: Rivals
  given: {crew: {rep: 3}, factions: {rats: {tier: 2}}}
  steps:
    - {move: resolve_entanglement, entanglement: rivals, choice: forfeit_rep, faction: rats, expect: {crew.rep: 1}}
    - {move: resolve_entanglement, entanglement: rivals, choice: lose_status, faction: rats, expect: {factions.rats.status: -1}}

- name: Show of Force
  given: {crew: {tier: 1, hold: weak, claims: {a: {kind: turf}, b: {kind: hardcase}}}, factions: {rats: {status: -1}}}
  steps:
    - {move: resolve_entanglement, entanglement: show-of-force, choice: lose_hold, refused: has_claims}
    - {move: resolve_entanglement, entanglement: show-of-force, choice: give_claim, refused: no_claim}
    - {move: resolve_entanglement, entanglement: show-of-force, choice: give_claim, claim: a, expect: {crew.turf: 0}}
    - {move: resolve_entanglement, entanglement: show-of-force, choice: lose_hold, expect: {crew.tier: 0, crew.hold: weak}}
    - {move: resolve_entanglement, entanglement: show-of-force, choice: war, faction: rats, expect: {factions.rats.status: -3}}

- name: Unquiet Dead
  steps:
    - {move: resolve_entanglement, entanglement: unquiet-dead, choice: hire, dice: 3, faces: [6, 6, 1], expect: {result.band: critical}}
    - {move: resolve_entanglement, entanglement: unquiet-dead, choice: deal_with_it, expect: {result.band: null}}

- name: The Usual Suspects
  given: {crew: {coin: 1}}
  steps:
    - move: resolve_entanglement
      entanglement: usual-suspects
      choice: talk
      odds: {crew.heat: {2: 1/4, 0: 3/4}, result.harm: {2: 4/9, 0: 5/9}}
    - {move: resolve_entanglement, entanglement: usual-suspects, choice: pay, expect: {crew.coin: 0}}
