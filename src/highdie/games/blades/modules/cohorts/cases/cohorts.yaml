- name: Each elite upgrade helps its own type of work
  given:
    crew:
      tier: 1
      upgrades: {elite-adepts: 1, elite-rooks: 1, elite-rovers: 1, elite-skulks: 1, elite-thugs: 1, elite-sappers: 1}
      cohorts: {a: {types: [adepts, rooks]}, b: {types: [rovers, skulks]}, c: {types: [thugs, sappers]}}
  steps:
    - {move: cohort_roll, cohort: a, type: adepts, expect: {result.dice: 2}}
    - {move: cohort_roll, cohort: a, type: rooks, expect: {result.dice: 2}}
    - {move: cohort_roll, cohort: b, type: Rovers, expect: {result.dice: 2}}
    - {move: cohort_roll, cohort: b, type: skulks, expect: {result.dice: 2}}
    - {move: cohort_roll, cohort: c, type: thugs, expect: {result.dice: 2}}
    - {move: cohort_roll, cohort: c, type: sappers, expect: {result.dice: 2}}
    - {move: cohort_roll, cohort: c, type: rooks, expect: {result.dice: 0}}

- name: An expert rolls one more than the tier, and a success ticks a clock
  given: {crew: {cohorts: {doc: {kind: expert, types: [Doctor]}}}, clocks: {cure: {size: 6}}}
  steps:
    - {move: cohort_roll, cohort: doc, type: doctor, clock: cure, odds: {clocks.cure.filled: {0: 1/2, 2: 1/2}}}
    - {move: cohort_roll, cohort: doc, adjust: 1, clock: cure, faces: [6, 6], expect: {result.effect: great, clocks.cure.filled: 3}}

- name: A cohort's harm adds up, and Leader keeps it fighting
  given: {crew: {tier: 2, cohorts: {a: {types: [thugs]}}}, characters: {ash: {abilities: [leader]}}}
  steps:
    - {move: harm_cohort, cohort: a}
    - {move: cohort_roll, cohort: a, faces: [6, 1], expect: {result.effect: limited}}
    - {move: harm_cohort, cohort: a, level: 2, expect: {crew.cohorts.a.harm: 3, crew.cohorts.a.quality: 2}}
    - {move: cohort_roll, cohort: a, refused: cohort_broken}
    - {move: cohort_roll, cohort: a, commander: ash, faces: [6], expect: {result.effect: standard}}
    - {move: harm_cohort, cohort: a, level: 3, expect: {crew.cohorts.a.harm: 4}}
    - {move: cohort_roll, cohort: a, commander: ash, refused: cohort_dead}

- name: Leader's armor takes off a level once in a score
  given: {phase: score, crew: {cohorts: {a: {types: [thugs]}}}, characters: {ash: {abilities: [leader]}, bry: {}}}
  steps:
    - {move: harm_cohort, cohort: a, armor: bry, refused: no_cohort_armor}
    - {move: harm_cohort, cohort: a, level: 2, armor: ash, expect: {crew.cohorts.a.harm: 1}}
    - {move: harm_cohort, cohort: a, armor: ash, refused: no_cohort_armor}
    - {move: begin_downtime}
    - {move: harm_cohort, cohort: a, armor: ash, expect: {crew.cohorts.a.harm: 1}}

- name: A cohort rolls along in a group action, and its failure costs the leader
  given: {crew: {tier: 2, cohorts: {a: {types: [thugs]}}}, characters: {ash: {actions: {command: 1}}}}
  steps:
    - move: group_action
      leader: ash
      members: [ash]
      action: command
      cohorts: {a: ""}
      faces: {ash: [2], a: [6, 1]}
      expect: {result.band: full, result.effect: standard, result.dice: {ash: 1, a: 2}, characters.ash.stress: 1}
    - {move: set, path: characters.ash.abilities, value: [leader]}
    - move: group_action
      leader: ash
      members: [ash]
      action: command
      cohorts: {a: rooks}
      use: [leader]
      faces: {ash: [6], a: [6, 1]}
      expect: {result.effect: great, result.dice.a: 0, characters.ash.stress: 2}

- name: A cohort heals once in each downtime
  given: {crew: {cohorts: {a: {harm: 3}, b: {}}}, characters: {ash: {}}}
  steps:
    - {move: cohort_recover, cohort: a, refused: not_downtime}
    - {move: begin_downtime}
    - {move: cohort_recover, cohort: b, refused: unhurt}
    - {move: cohort_recover, cohort: a, expect: {crew.cohorts.a.harm: 2}}
    - {move: cohort_recover, cohort: a, refused: already_recovered}
    - {move: set_phase, phase: score}
    - {move: begin_downtime}
    - {move: cohort_recover, cohort: a, helper: ash, expect: {crew.cohorts.a.harm: 0, characters.ash.activities_left: 1}}

- name: Replacing a cohort takes its coin and two activities, which can be bought
  given:
    phase: downtime
    crew: {coin: 4, rep: 1, cohorts: {a: {harm: 4}, b: {harm: 3}}}
    characters: {ash: {}}
    factions: {rats: {status: -3}}
  steps:
    - {move: replace_cohort, cohort: b, activities: {ash: 2}, refused: cohort_lives}
    - {move: replace_cohort, cohort: a, activities: {ash: 2}, refused: no_activities}
    - {move: replace_cohort, cohort: a, activities: {ash: 2}, pay: rep, expect: {crew.coin: 2, crew.rep: 0, crew.cohorts.a.harm: 0}}

- name: A gang of two types is elite at either, and once
  given: {crew: {tier: 1, upgrades: {elite-thugs: 1}, cohorts: {gang: {types: [rooks, thugs]}}}}
  steps:
    - {move: cohort_roll, cohort: gang, expect: {result.dice: 2}}
    - {move: cohort_roll, cohort: gang, type: rooks, expect: {result.dice: 1}}
    - {move: set, path: crew.upgrades.elite-rooks, value: 1}
    - {move: cohort_roll, cohort: gang, expect: {result.dice: 2}}
