- name: An advance buys a cohort or a second type, and edges match flaws
  given: {crew: {cohorts: {a: {types: [thugs]}}}}
  steps:
    - {move: mark_crew_xp, amount: 24}
    - {move: crew_advance, second_types: {a: Thugs}, refused: type_held}
    - {move: crew_advance, second_types: {a: rooks}, expect: {crew.cohorts.a.types: [thugs, rooks], crew.boxes_marked: 4}}
    - {move: crew_advance, second_types: {a: rovers}, refused: too_many_types}
    - {move: crew_advance, gangs: [adepts], experts: [Spy], refused: wrong_boxes}
    - {move: crew_advance, experts: [Spy], expect: {crew.boxes_marked: 6}}
    - {move: describe_cohort, cohort: a, edges: [loyal, fearsome], flaws: [wild], refused: cohort_traits}
    - {move: describe_cohort, cohort: a, name: The Porters, edges: [Loyal], flaws: [Slow], expect: {crew.cohorts.a.edges: [loyal], crew.cohorts.a.title: The Porters}}

- name: Each claim that matches any of a payoff's operations pays once
  given: {crew: {claims: {a: {kind: loyal-fence}, b: {kind: terrorized-citizens}, c: {kind: covert-drop}}}}
  steps:
    - {move: payoff, coin: 4, operation: [robbery, burglary, Battle], expect: {result.coin: 8}}
    - {move: payoff, coin: 4, operation: sabotage, expect: {result.coin: 6}}
    - {move: payoff, coin: 4, operation: [], expect: {result.coin: 4}}

- name: Turf shortens the rep track, and Fiends counts the wanted level with it
  given: {crew: {wanted: 2, claims: {a: {kind: turf}}}}
  steps:
    - expect: {crew.turf: 1, crew.rep_needed: 11}
    - {move: set, path: crew.abilities, value: [fiends], expect: {crew.turf: 3, crew.rep_needed: 9}}
    - {move: set, path: crew.lair_lost, value: true, expect: {crew.turf: 2}}

- name: Turf gained over marked rep leaves the track full
  given: {crew: {rep: 11, hold: weak}}
  steps:
    - {move: develop, refused: rep_short}
    - {move: seize_claim, kind: turf}
    - {move: seize_claim, kind: Turf, expect: {crew.rep_needed: 10}}
    - {move: develop, expect: {crew.hold: strong, crew.rep: 0, crew.turf: 2, result.price: 0}}

- name: A seventh turf is against the rules, and counts for nothing
  given: {crew: {claims: {a: &t {kind: turf}, b: *t, c: *t, d: *t, e: *t, f: *t}}}
  steps:
    - {move: seize_claim, kind: turf, refused: turf_limit}
    - {move: seize_claim, kind: turf, anyway: true, expect: {crew.rep_needed: 6}}

- name: The vault's boxes each hold more, and coin goes with the box
  given: {crew: {upgrades: {vault: 2}, coin: 16}}
  steps:
    - {move: set, path: crew.upgrades.vault, value: 3, refused: off_track}
    - {move: set, path: crew.upgrades.vault, value: 1, expect: {crew.coin_limit: 8, crew.coin: 8}}
    - {move: set, path: crew.coin, value: 9, refused: off_track}

- name: Wars do not stack, and War Dogs lose nothing to them
  given: {crew: {tier: 2}, factions: {a: {status: -3}, b: {status: -3}}}
  steps:
    - expect: {crew.current_hold: weak, crew.current_tier: 2, crew.hold: strong}
    - {move: set, path: crew.hold, value: weak, expect: {crew.current_tier: 1}}
    - {move: tier_roll, faces: [4], expect: {result.dice: 1}}
    - {move: set, path: crew.abilities, value: [war-dogs], expect: {crew.current_tier: 2}}

- name: A tier roll in prison counts Prison Contacts
  given: {crew: {tier: 1, upgrades: {prison-contacts: 1}}}
  steps:
    - {move: tier_roll, odds: {result.band: {bad: 1/2, partial: 1/3, full: 1/6}}}
    - {move: tier_roll, in_prison: true, faces: [6, 6], expect: {result.band: critical, crew.prison_tier: 2}}

- name: A tier is paid from contributions, then loot, then coin, at the stored tier's price
  given:
    crew: {tier: 1, rep: 12, loot: 10, coin: 4}
    characters: {ash: {coin: 4}}
    factions: {a: {status: -3}}
  steps:
    - {move: develop, contributions: {ash: 1}, refused: cannot_pay}
    - {move: develop, contributions: {ash: 5}, refused: cannot_pay}
    - move: develop
      contributions: {ash: 3}
      expect: {result.price: 16, crew.tier: 2, crew.hold: weak, crew.loot: 0, crew.coin: 1, characters.ash.coin: 1}

- name: Patron and Hardcase lower the price, and Hardcase outlasts the lair
  given:
    crew: {rep: 12, loot: 3, lair_lost: true, abilities: [patron], claims: {a: {kind: hardcase}}}
    characters: {ash: {coin: 4}}
  steps:
    - {move: develop, contributions: {ash: 3}, refused: overpaid}
    - {move: develop, expect: {result.price: 2, crew.loot: 1}}

- name: There is no tier above the fourth
  given: {crew: {tier: 4, rep: 12, loot: 40}}
  steps:
    - {move: develop, refused: top_tier}

- name: Each plan has the dice of its own claims
  given: {crew: {claims: {a: {kind: ancient-altar}, b: {kind: cover-identities}, c: {kind: secret-pathways}}}}
  steps:
    - {move: engagement, plan: occult, expect: {result.dice: 2}}
    - {move: engagement, plan: deception, expect: {result.dice: 2}}
    - {move: engagement, plan: social, expect: {result.dice: 2}}
    - {move: engagement, plan: stealth, expect: {result.dice: 2}}
    - {move: engagement, plan: transport, expect: {result.dice: 1}}

- name: Predators needs both the plan and a murder
  given: {crew: {abilities: [predators]}}
  steps:
    - {move: engagement, plan: deception, operation: Murder, expect: {result.dice: 2}}
    - {move: engagement, plan: assault, operation: murder, expect: {result.dice: 1}}
    - {move: engagement, plan: stealth, operation: ransom, expect: {result.dice: 1}}

- name: Second Story counts for a stealth plan, and is offered for any other
  given: {crew: {abilities: [second-story]}}
  steps:
    - {move: engagement, plan: stealth, expect: {result.dice: 2}}
    - {move: engagement, plan: stealth, use: [second-story], expect: {result.dice: 2}}
    - {move: engagement, plan: occult, expect: {result.dice: 1}}
    - {move: engagement, plan: occult, use: [second-story], expect: {result.dice: 2}}

- name: The crew's review marks each trigger at most twice, and Vengeful adds one
  given: {crew: {name: The Unpaid, xp: 4}, characters: {ash: {abilities: [vengeful]}}}
  steps:
    - {move: review_crew_xp, marks: {trade: 3}, refused: too_much_xp}
    - {move: review_crew_xp, marks: {trade: 2, nature: 2, vengeful: 1}, expect: {crew.xp: 1}}
    - {move: crew_advance, ability: Patron, expect: {crew.abilities: [patron], characters.ash.stash: 2}}
    - {move: crew_advance, ability: fiends, refused: no_advance}

- name: An advance buys one ability or exactly two boxes
  given: {crew: {xp: 7, abilities: [patron], upgrades: {workshop: 1}}, characters: {old: {retired: true}}}
  steps:
    - {move: mark_crew_xp}
    - {move: crew_advance, refused: ability_or_boxes}
    - {move: crew_advance, ability: fiends, upgrades: {vault: 2}, refused: ability_or_boxes}
    - {move: crew_advance, ability: patron, refused: ability_held}
    - {move: crew_advance, upgrades: {vault: 1}, refused: wrong_boxes}
    - {move: crew_advance, upgrades: {workshop: 1, vault: 1}, refused: off_track}
    - move: crew_advance
      upgrades: {vault: 1}
      own_upgrades: [A pigeon loft]
      expect: {crew.boxes_marked: 3, crew.boxes_earned: 6, characters.old.stash: 0}

- name: A crew type keeps to its own abilities and special upgrades
  given: {crew: {crew_type: muckrakers, xp: 7}}
  steps:
    - {move: mark_crew_xp}
    - {move: crew_advance, ability: deadly, refused: not_their_ability}
    - {move: crew_advance, upgrades: {hardened: 2}, refused: not_their_upgrade}
    - {move: crew_advance, upgrades: {composed: 1, quarters: 1}, expect: {crew.upgrades.composed: 1}}

- name: A hidden lair moves for the tier in coin and two activities
  given: {phase: downtime, crew: {tier: 2, coin: 3, lair: A barge}, characters: {ash: {}, bry: {}}}
  steps:
    - {move: move_lair, activities: {ash: 2}, refused: lair_not_hidden}
    - {move: set, path: crew.upgrades.hidden-lair, value: 1}
    - {move: move_lair, activities: {ash: 1}, refused: activities_short}
    - {move: move_lair, activities: {ash: 2, bry: 1}, refused: too_many_activities}
    - move: move_lair
      lair: A loft
      activities: {ash: 1, bry: 1}
      expect: {crew.lair: A loft, crew.coin: 1, characters.ash.activities_left: 1, characters.bry.activities_left: 1}
    - {move: move_lair, activities: {ash: 1, bry: 1}, refused: cannot_pay}

- name: Statuses with no faction wait until the GM names one
  given: {factions: {eels: {name: Eel Wives}}}
  steps:
    - {move: name_factions, factions: {helped: eels}, refused: nothing_to_name}
    - {move: choose_hunting_grounds, operation: burglary, coin: 1}
    - {move: choose_upgrades, upgrades: {vault: 2, workshop: 1, quarters: 1}}
    - {move: finish_crew, anyway: true, expect: {result.unrecorded: {helped: 1, harmed: -2}}}
    - {move: name_factions, factions: {helped: " ", friend: eels}, refused: nothing_chosen}
    - {move: name_factions, factions: {helped: eel wives}, expect: {factions.eels.status: 1}}
    - {move: name_factions, factions: {helped: eels, harmed: eels}, expect: {factions.eels.status: -1, crew.prompts: {}}}

- name: An ability written in by its name is the pack's own
  given: {characters: {ash: {load: light}}}
  steps:
    - move: set
      path: characters.ash.abilities
      value: [MULE, Not to be trifled with, mule, Sixth sense]
      expect: {characters.ash.abilities: [mule, not-to-be-trifled-with, Sixth sense], characters.ash.load_limit: 5}
    - {move: edit, path: crew, fields: {abilities: [No Traces]}, expect: {crew.abilities: [no-traces]}}
