- name: Training rooms enlarge the gangs of one type, and war shrinks them all
  given:
    crew: {tier: 2, hold: weak, cohorts: {a: {types: [rooks, thugs]}, b: {types: [skulks]}}}
    factions: {rats: {}}
  steps:
    - {move: seize_claim, kind: training-rooms, refused: needs_choice}
    - {move: seize_claim, kind: training-rooms, gang_type: thugs, expect: {crew.cohorts.a.scale: 3, crew.cohorts.b.scale: 2}}
    - {move: change_status, faction: rats, by: -3, expect: {crew.cohorts.b.scale: 1, crew.cohorts.b.quality: 1}}

- name: A claim is seized, works at once, and is lost with all that it gave
  given: {factions: {a: {status: -2}, b: {status: 3}}}
  steps:
    - {move: seize_claim, kind: city-records, owner: a, enemies: [a], refused: own_enemy}
    - {move: seize_claim, id: c, kind: city-records, owner: a, enemies: [b], expect: {crew.at_war: true, factions.b.status: 3}}
    - {move: seize_claim, id: c, kind: turf, refused: id_taken}
    - {move: engagement, plan: stealth, expect: {result.dice: 2}}
    - {move: lose_claim, claim: c, expect: {crew.claims: {}}}
    - {move: engagement, plan: stealth, expect: {result.dice: 1}}

- name: Every income claim pays, war halves it, and what does not fit joins the loot
  given:
    phase: downtime
    factions: {rats: {status: -3}}
    crew:
      tier: 1
      coin: 3
      heat: 1
      claims: {a: {kind: vice-den}, b: {kind: fighting-pits}, c: {kind: protection-racket}, d: {kind: side-business}, e: {kind: turf}}
  steps:
    - {move: claim_income, claim: a, faces: [6], expect: {result.coin: 2, crew.coin: 4, crew.loot: 1}}
    - {move: claim_income, claim: b, faces: [1], expect: {result.coin: 0}}
    - {move: claim_income, claim: c, faces: [3], expect: {result.coin: 1}}
    - {move: claim_income, claim: d, faces: [4], expect: {result.coin: 1}}
    - {move: claim_income, claim: e, refused: no_income}
    - {move: end_downtime}
    - {move: claim_income, claim: a, refused: not_downtime}
    - {move: begin_downtime}
    - {move: claim_income, claim: a, faces: [3], expect: {result.coin: 1}}
    - {move: set, path: crew.lair_lost, value: true}
    - {move: claim_income, claim: b, refused: no_income}
