- name: A 6 avoids one threat, a 4 reduces the other, and a push avoids what is left
  variants: &on [threat-roll]
  given: &crew
    characters:
      ash: {actions: {prowl: 2, skirmish: 1}}
      bry: {actions: {prowl: 1}, edge: 2}
      cor: {}
    clocks: {alarm: {size: 4}, vault: {size: 8}}
  steps:
    - move: threat_roll
      character: ash
      action: prowl
      threats: &two [{text: A cut, kind: harm, level: 2}, {text: The alarm, level: 2, clock: alarm}]
      odds: {result.avoided: {0: 125/216, 1: 25/72, 2: 2/27}}
    - {move: threat_roll, character: ash, action: prowl, threats: *two, faces: [6, 4, 1], expect: {result.dice: 3, result.outcomes: [avoided, reduced]}}
    - {move: accept, character: ash, refused: no_consequence}
    - {move: assign_die, character: ash, threat: 2, refused: no_such_threat}
    - {move: assign_die, character: ash, threat: 0, expect: {result.waiting: 0}}
    - {move: resist, character: ash, attribute: prowess, faces: [5, 3], expect: {result.level: 0, characters.ash.stress: 2, clocks.alarm.filled: 0}}
    - {move: accept, character: ash, refused: no_consequence}
    - {move: assign_die, character: ash, refused: no_dice}

- name: Desperate, the 4 leaves two ticks and the push leaves one
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: ash, action: prowl, position: desperate, threats: *two, faces: [6, 4, 1], expect: {result.outcomes: [avoided, suffered], characters.ash.xp.prowess: 1}}
    - {move: assign_die, character: ash}
    - {move: resist, character: ash, attribute: prowess, faces: [5, 3], expect: {result.level: 1}}
    - {move: resist, character: ash, attribute: prowess, faces: [5, 3], refused: already_resisted}
    - {move: accept, character: ash, expect: {clocks.alarm.filled: 1}}

- name: The player may give the best die to a later threat
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: ash, action: prowl, threats: *two, faces: [6, 4, 1]}
    - {move: assign_die, character: ash, threat: 1}
    - {move: accept, character: ash, expect: {result.kind: harm, result.level: 1, clocks.alarm.filled: 0}}
    - {move: accept, character: ash, refused: no_consequence}

- name: With three different dice the player chooses twice
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: bry, action: prowl, threats: [{level: 2}, {level: 3}, {kind: heat, level: 4}], faces: [1, 6, 5]}
    - {move: assign_die, character: bry, threat: 1, expect: {result.waiting: 2}}
    - {move: assign_die, character: bry, threat: 1, expect: {result.waiting: 0}}
    - {move: accept, character: bry, expect: {crew.heat: 3}}
    - {move: accept, character: bry, expect: {result.kind: complication, result.level: 2}}

- name: A push avoids a grave threat that a die has reduced
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: bry, action: prowl, threats: [{level: 4}], faces: [4]}
    - {move: resist, character: bry, attribute: prowess, faces: [6], expect: {result.level: 0, result.stress: 1}}

- name: A push costs 3, 2, 1 or nothing, and never clears stress
  variants: *on
  given: *crew
  steps:
    - {move: resist, character: ash, attribute: prowess, odds: {result.stress: {3: 1/4, 2: 4/9, 1: 5/18, 0: 1/36}}}
    - {move: push, character: cor, attribute: prowess, odds: {result.stress: {3: 3/4, 2: 2/9, 1: 1/36}}}

- name: At zero dice the first threat takes the lower of two, and the added die is the other's
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: cor, action: prowl, adjust: -2, threats: *two, faces: [6, 2, 6], expect: {result.outcomes: [suffered, avoided], result.edge: 0}}
    - {move: assign_die, character: cor, refused: no_dice}
    - {move: accept, character: cor, expect: {result.kind: harm, result.level: 2}}
    - {move: threat_roll, character: cor, action: prowl, faces: [6, 6], expect: {result.dice: 0, result.outcomes: [avoided], result.edge: 0}}

- name: The action succeeds whatever the dice show, unless failing is a threat
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: ash, action: prowl, clock: vault, threats: [{kind: reduced_effect, level: 2}], faces: [1, 1], expect: {result.effect: standard, clocks.vault.filled: 2}}
    - {move: accept, character: ash, expect: {clocks.vault.filled: 0}}

- name: Controlled needs no roll
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: ash, action: prowl, position: controlled, faces: [1, 1], refused: bad_faces}
    - {move: threat_roll, character: ash, action: prowl, position: controlled, clock: vault, expect: {result.dice: 0, result.avoided: 1, clocks.vault.filled: 2}}
    - {move: accept, character: ash, refused: no_consequence}

- name: The pool can be an attribute or the crew's tier
  variants: *on
  given: {crew: {tier: 3}, characters: {ash: {actions: {prowl: 1, wreck: 1}}}}
  steps:
    - {move: threat_roll, character: ash, action: prowl, rating: attribute, faces: [6, 1], expect: {result.dice: 2}}
    - {move: threat_roll, character: ash, action: prowl, rating: tier, faces: [6, 1, 1], expect: {result.dice: 3}}

- name: Edge piles up, buys effect or dice, and is lost in downtime
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: ash, action: prowl, adjust: 2, clock: vault, faces: [6, 6, 6, 6], expect: {characters.ash.edge: 3, result.effect: standard}}
    - {move: spend_edge, character: ash, expect: {characters.ash.edge: 2, result.effect: great, clocks.vault.filled: 3}}
    - {move: threat_roll, character: ash, action: prowl, edge: {ash: 3}, refused: cannot_pay}
    - {move: threat_roll, character: ash, action: prowl, edge: {ash: 1, bry: 2}, faces: [6, 1, 1], expect: {characters.ash.edge: 1, characters.bry.edge: 2}}
    - {move: threat_roll, character: cor, action: prowl, assist: bry, edge: {bry: 1}, faces: [6, 1], expect: {characters.bry.edge: 1, characters.bry.stress: 1}}
    - {move: begin_downtime, expect: {characters.ash.edge: 0, characters.bry.edge: 0}}

- name: The unverified numbers are house rules
  variants: *on
  given:
    options: {threat_reduction: 2, edge_for_each_six: false, edge_on_any_roll: true, assist_stress: 0}
    characters: {ash: {actions: {prowl: 3, wreck: 1}}, bry: {}}
  steps:
    - {move: threat_roll, character: ash, action: prowl, faces: [6, 6, 6], expect: {characters.ash.edge: 1}}
    - {move: threat_roll, character: ash, action: prowl, assist: bry, threats: [{level: 3}], faces: [4, 1, 1, 1], expect: {characters.bry.stress: 0}}
    - {move: accept, character: ash, expect: {result.level: 1}}
    - {move: threat_roll, character: ash, action: prowl, threats: [{level: 3}], faces: [1, 1, 1]}
    - {move: resist, character: ash, attribute: prowess, faces: [6, 6], expect: {result.level: 1, characters.ash.edge: 2}}

- name: An assist gives one of four things, and a bargain one of two
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: ash, action: prowl, assist: bry, faces: [6, 1, 1], expect: {result.dice: 3}}
    - {move: threat_roll, character: ash, action: prowl, assist: bry, assist_gives: effect, faces: [6, 1], expect: {result.effect: great}}
    - {move: threat_roll, character: ash, action: prowl, assist: bry, assist_gives: position, position: desperate, faces: [6, 1], expect: {result.position: risky, characters.ash.xp.prowess: 0}}
    - {move: threat_roll, character: ash, action: prowl, assist: bry, assist_gives: consequence, threats: [{level: 1}], refused: least_threat}
    - {move: threat_roll, character: ash, action: prowl, assist: bry, assist_gives: consequence, threats: [{level: 3}], faces: [1, 1], expect: {characters.bry.stress: 4}}
    - {move: accept, character: ash, expect: {result.level: 2}}
    - {move: threat_roll, character: ash, action: prowl, bargain: Seen, bargain_price: {kind: heat}, faces: [6, 1, 1], expect: {crew.heat: 1}}
    - {move: threat_roll, character: ash, action: prowl, bargain: Seen, bargain_gives: effect, faces: [6, 1], expect: {result.effect: great}}

- name: A push buys no die, and one for effect is rolled for afterwards
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: ash, action: prowl, push: [die], refused: no_pushed_die}
    - {move: threat_roll, character: ash, action: prowl, push: [effect], faces: [6, 1], expect: {result.effect: great, characters.ash.stress: 0}}
    - {move: push, character: ash, attribute: prowess, faces: [2, 3], expect: {characters.ash.stress: 3}}

- name: Daredevil gives a die when desperate, and takes one from the push
  variants: *on
  given: {characters: {ash: {actions: {prowl: 1, wreck: 1}, abilities: [daredevil]}}}
  steps:
    - {move: threat_roll, character: ash, action: prowl, use: [daredevil], refused: not_offered}
    - {move: threat_roll, character: ash, action: prowl, position: desperate, use: [daredevil], faces: [5, 1], expect: {result.dice: 2}}
    - {move: resist, character: ash, attribute: prowess, faces: [4], expect: {result.dice: 1}}

- name: A group faces the same threats, and its leader may push for those who followed
  variants: *on
  given: *crew
  steps:
    - {move: threat_roll, character: bry, action: prowl, leader: ash, refused: not_called}
    - {move: threat_roll, character: ash, action: prowl, group: [bry, cor], clock: vault, threats: &cut [{kind: harm}], faces: [6, 1]}
    - {move: stay_behind, character: cor, leader: ash}
    - {move: threat_roll, character: cor, action: prowl, leader: ash, threats: *cut, refused: not_called}
    - {move: threat_roll, character: bry, action: prowl, leader: ash, threats: [{level: 1}], refused: other_threats}
    - {move: threat_roll, character: bry, action: prowl, leader: ash, threats: *cut, clock: vault, refused: group_effect}
    - {move: threat_roll, character: bry, action: prowl, leader: ash, threats: *cut, faces: [2], expect: {clocks.vault.filled: 2}}
    - {move: push, character: cor, teammate: bry, attribute: prowess, refused: not_led}
    - {move: push, character: ash, teammate: bry, attribute: prowess, faces: [6, 1], expect: {result.level: 1, characters.ash.stress: 1, characters.bry.stress: 0}}
    - {move: resist, character: bry, attribute: prowess, refused: already_resisted}
    - {move: accept, character: bry, expect: {result.level: 1}}

- name: A threat is one that the table could suffer
  variants: *on
  given: {characters: {ash: {}}, clocks: {alarm: {size: 4}}}
  steps:
    - {move: threat_roll, character: ash, action: prowl, threats: [{kind: harm, clock: alarm}], refused: no_ticks}
    - {move: set, path: without, value: [crew]}
    - {move: threat_roll, character: ash, action: prowl, rating: tier, refused: no_rating}

- name: Under Code Black the alert sets the position, Hidden is still rolled, and the best die says who is Noticed
  variants: [threat-roll, code-black, discreet-load]
  given:
    phase: score
    score: {plan: stealth, alert: hidden}
    characters: {ash: {actions: {prowl: 1}}}
  steps:
    - {move: threat_roll, character: ash, action: prowl, threats: [{level: 2}, {level: 3}], faces: [4, 1], expect: {result.position: controlled, result.outcomes: [reduced, suffered], score.nearly_noticed: [ash]}}
    - {move: withdraw, character: ash, expect: {score.nearly_noticed: []}}
    - {move: assign_die, character: ash, refused: no_dice}
    - {move: threat_roll, character: ash, action: prowl, approach: loud, faces: [6], expect: {score.alert: hunted}}
    - {move: threat_roll, character: ash, action: prowl, approach: loud, faces: [5], expect: {result.outcomes: [suffered], characters.ash.xp.prowess: 1}}

- name: With every variant of Deep Cuts, desperate xp goes to the clocks and harm costs no die
  variants: [threat-roll, discreet-load, xp-clocks, invoked-harm, diceless-downtime]
  given: {phase: score, characters: {ash: {actions: {prowl: 1}}}}
  steps:
    - {move: threat_roll, character: ash, action: prowl, position: desperate, threats: [{kind: harm}], faces: [5], expect: {characters.ash.xp_store: 1}}
    - {move: accept, character: ash, expect: {result.level: 2}}
    - {move: threat_roll, character: ash, action: prowl, adjust: 1, faces: [6, 6], expect: {result.dice: 2, characters.ash.edge: 1}}
    - {move: begin_downtime, anyway: true, expect: {characters.ash.edge: 0}}
