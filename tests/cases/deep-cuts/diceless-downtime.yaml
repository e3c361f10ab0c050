- name: A tier 1 crew of four robs a prominent tier 2 target before witnesses
  variants: &on [diceless-downtime]
  given:
    crew: {tier: 1, heat: 3}
    characters: {ash: {}, bry: {}, cal: {}, dov: {}}
  steps:
    - move: payoff
      heat: 2
      high_profile: true
      witnesses: seen
      target_tier: 2
      seized_cash: true
      tithe: true
      expect: {result: {heat: 7, rep: 4, coin: 11}, crew.wanted: 1, crew.heat: 1, crew.xp: 1, crew.loot: 11}
    - {move: resolve_entanglement, entanglement: bluecoats-1, choice: pay, expect: {result.coin: 5, aftermath.prompts: {}}}
    - {move: settle_standing, rep: 1, expect: {crew.heat: 0, crew.rep: 3, crew.hold: weak}}

- name: Every cause of heat adds up, fencing earns no rep, and a tier 3 crew pays no tithe
  variants: *on
  given: {crew: {tier: 3}, factions: {foe: {tier: 1, status: -3}, mark: {tier: 2}}, characters: {ash: {}}}
  steps:
    - move: payoff
      fighting: true
      killing: true
      witnesses: identified
      valuables: 8
      target: mark
      status_lost: 2
      tithe: true
      expect: {result: {heat: 17, rep: 7, coin: 15}, factions.mark.status: -2, crew.wanted: 1, crew.heat: 8}

- name: A withheld tithe leaves the coin, and does not try the boss's patience
  variants: *on
  given: {factions: {boss: {tier: 3}}, characters: {ash: {}}}
  steps:
    - {move: payoff, quiet: true, refused: rep_from_heat}
    - {move: payoff, status_lost: 1, refused: no_faction}
    - {move: payoff, target_tier: 1, boss: boss, expect: {result: {heat: 0, rep: 1, coin: 4}, clocks: {}}}

- name: The GM picks an entanglement at heat 6, and not at 5
  variants: *on
  given: {crew: {heat: 5}}
  steps:
    - {move: payoff, expect: {aftermath.prompts: {}}}
    - {move: undo}
    - {move: payoff, extra_heat: 1, expect: {aftermath.prompts.p3.prompt: pick_entanglement}}

- name: Heat from anywhere brings the Bluecoats of the new level
  variants: *on
  given: {crew: {heat: 8, wanted: 2}, characters: {ash: {}}}
  steps:
    - {move: mark_heat, expect: {aftermath.prompts.p1.entanglement: bluecoats-3, crew.xp: 1}}
    - {move: resolve_entanglement, entanglement: bluecoats-3, choice: beating, character: ash, expect: {result.harm: 3}}

- name: Two wanted levels at once give 2 xp, and bring the Bluecoats of the higher
  variants: *on
  steps: [{move: mark_heat, amount: 18, expect: {aftermath.prompts.p1.entanglement: bluecoats-2, crew.xp: 2}}]

- name: Vaults hold 12 and 24, and what no longer fits joins the loot when the variant goes off
  variants: *on
  given: {crew: {upgrades: {vault: 1}, loot: 32}}
  steps:
    - {expect: {crew.coin_limit: 12}}
    - {move: buy_upgrade, upgrade: vault, expect: {crew.coin_limit: 24, crew.loot: 22}}
    - {move: divide_loot, crew: 22}
    - {move: set, path: variants, value: [], expect: {crew.coin: 16, crew.loot: 6}}

- name: The bank is out of reach while the crew is wanted
  variants: *on
  given: {crew: {loot: 9}}
  steps:
    - {move: use_bank, coin: 9, expect: {crew.bank: 9, crew.loot: 0}}
    - {move: use_bank, coin: 10, withdraw: true, refused: cannot_pay}
    - {move: use_bank, coin: 6, withdraw: true, expect: {crew.bank: 3, crew.coin: 4, crew.loot: 2}}
    - {move: set, path: crew.wanted, value: 1}
    - {move: use_bank, withdraw: true, refused: wanted}

- name: Coin buys upgrades, a cohort's type and elite rank, and status up to +2
  variants: *on
  given: {crew: {loot: 55, cohorts: {rats: {types: [skulks]}}}, factions: {guild: {tier: 2, status: 1}}}
  steps:
    - {move: buy_upgrade, upgrade: quarters, expect: {result.price: 10}}
    - {move: buy_upgrade, upgrade: quarters, refused: off_track}
    - {move: buy_upgrade, upgrade: hardened, expect: {result.price: 8, crew.upgrades.hardened: 1}}
    - {move: buy_upgrade, upgrade: elite-skulks, expect: {result.price: 10}}
    - {move: buy_cohort_type, cohort: rats, type: thugs, expect: {result.price: 10, crew.cohorts.rats.types: [skulks, thugs]}}
    - {move: buy_status, faction: guild, expect: {result.price: 12, factions.guild.status: 2, crew.loot: 5}}
    - {move: buy_status, faction: guild, refused: status_capped}
    - {move: buy_upgrade, name: A kennel, refused: cannot_pay}

- name: A tier takes full rep, a strong hold, six boxes and a cohort
  variants: *on
  given: {crew: {rep: 12, hold: weak, upgrades: {vault: 2, boat-house: 2, quarters: 1}}}
  steps:
    - {move: develop, refused: weak_hold}
    - {move: settle_standing, expect: {crew.hold: strong}}
    - {move: develop, refused: upgrades_short}
    - {move: set, path: crew.upgrades.workshop, value: 1}
    - {move: develop, refused: cohorts_short}
    - {move: set, path: crew.cohorts, value: {rats: {types: [skulks]}}}
    - {move: develop, expect: {result.price: 0, crew.tier: 1, crew.rep: 0}}

- name: Powerful friends clear heat once a score, even if the step is skipped
  variants: *on
  given:
    crew: {heat: 5, coin: 4}
    factions: {a: {tier: 3, status: 2}, b: {tier: 4, status: 3}, c: {tier: 2, status: 3}, d: {tier: 5, status: 1}}
  steps:
    - {move: payoff}
    - {move: settle_standing, coin: 4, refused: overpaid}
    - {move: settle_standing, coin: 1, expect: {crew.heat: 2, crew.coin: 3}}
    - {move: begin_downtime, expect: {crew.heat: 2}}
    - {move: end_downtime}
    - {move: payoff}
    - {move: begin_downtime, expect: {crew.heat: 0}}

- name: Each living cohort heals a level as downtime begins
  variants: *on
  given: {crew: {cohorts: {rats: {harm: 2}, lost: {harm: 4}}}}
  steps: [{move: begin_downtime, expect: {crew.cohorts.rats.harm: 1, crew.cohorts.lost.harm: 4}}]

- name: A vice costs 1 coin and clears all stress, and clearing 6 overindulges
  variants: *on
  given: {phase: downtime, crew: {coin: 1}, characters: {ash: {stress: 5, coin: 1}, bry: {stress: 6}}}
  steps:
    - {move: indulge_vice, character: ash, expect: {result.overindulged: false, characters.ash.stress: 0, characters.ash.coin: 0, characters.ash.activities_left: 1}}
    - {move: indulge_vice, character: bry, refused: cannot_pay}
    - {move: indulge_vice, character: bry, from_crew: true, expect: {result.overindulged: true, characters.bry.stress: 0, crew.coin: 0}}
    - {move: overindulge, character: bry, choice: brag, expect: {crew.heat: 2}}

- name: House rules change a vice's relief
  variants: *on
  given: {phase: downtime, options: {most_relief: 4, vice_coin: 0}, characters: {ash: {stress: 8}}}
  steps: [{move: indulge_vice, character: ash, expect: {result.overindulged: false, characters.ash.stress: 4}}]

- name: Recovery ticks the healer's quality, and an infirmary one more
  variants: *on
  given:
    phase: downtime
    crew: {claims: {infirmary: {kind: infirmary}}}
    characters: {ash: {harm: [{level: 2}], coin: 1}}
  steps:
    - {move: recover, character: ash, healer_quality: 2, expect: {result.ticks: 3, characters.ash.coin: 0}}
    - {move: recover, character: ash, untreated: true, expect: {result.ticks: 1, characters.ash.harm_levels: [1]}}

- name: Work ticks the rating, one for a workshop and one for each coin, whatever the harm
  variants: *on
  given:
    phase: downtime
    clocks: {map: {size: 12}}
    crew: {upgrades: {workshop: 1}}
    characters: {ash: {actions: {study: 2}, coin: 3, harm: [{level: 3}, {level: 2}]}}
  steps:
    - {move: work_on_project, character: ash, clock: map, action: study, push: [die], refused: no_roll}
    - {move: work_on_project, character: ash, clock: map, action: study, more: 2, expect: {clocks.map.filled: 5, characters.ash.coin: 1}}
    - {move: improve_result, character: ash, refused: result_at_best}
    - {move: undo, expect: {clocks.map.filled: 0, characters.ash.coin: 3, characters.ash.activities_left: 2}}

- name: An asset has the crew's tier, coin buys more, and a warehouse gives one more activity
  variants: *on
  given:
    phase: downtime
    crew: {tier: 2, claims: {warehouses: {kind: warehouses}}}
    characters: {ash: {coin: 4}}
  steps:
    - {move: acquire_asset, character: ash, text: A boat, expect: {result.quality: 2, characters.ash.coin: 3, characters.ash.activities_left: 2}}
    - {move: acquire_asset, character: ash, text: A boat, more: 2, expect: {result.quality: 4, characters.ash.coin: 0, characters.ash.activities_left: 1}}

- name: An ability written for a roll counts until a house rule says not
  variants: *on
  given: {phase: downtime, crew: {tier: 1}, characters: {ash: {coin: 4, abilities: [connected]}}}
  steps:
    - {move: acquire_asset, character: ash, expect: {result.quality: 2}}
    - {move: set, path: options.dice_count, value: false}
    - {move: acquire_asset, character: ash, expect: {result.quality: 1}}

- name: Clocks are spent after training, and a teacher who is good enough earns the crew xp
  variants: [diceless-downtime, xp-clocks]
  given:
    phase: downtime
    crew: {upgrades: {training-insight: 1}}
    characters: {ash: {actions: {hunt: 1, study: 1, survey: 1}, xp_store: 22}}
  steps:
    - {move: spend_xp, character: ash, action: tinker, refused: not_trained}
    - {move: train, character: ash, track: insight, expect: {characters.ash.xp_store: 24}}
    - {move: spend_xp, character: ash, action: tinker, expect: {crew.xp_store: 1}}
    - {move: mark_xp, character: ash, track: playbook, amount: 6}
    - {move: spend_xp, character: ash, attribute: insight, expect: {characters.ash.attributes.insight: 4, crew.xp_store: 1}}

- name: An advance from a track needs no training, and its teacher still earns xp
  variants: *on
  given: {crew: {upgrades: {mastery: 4}}, characters: {ash: {}}}
  steps:
    - {move: mark_xp, character: ash, track: resolve, amount: 6}
    - {move: advance, character: ash, action: sway, expect: {crew.xp: 1}}

- name: Without heat the variant is off, and its pack with it
  variants: *on
  given: {without: [heat], phase: downtime, crew: {upgrades: {vault: 1}}, characters: {ash: {stress: 4}}}
  steps:
    - {move: indulge_vice, character: ash, faces: [3, 3], expect: {characters.ash.stress: 1, crew.coin_limit: 8}}

- name: Without claims, hold is made strong by developing
  variants: [diceless-downtime, code-black]
  given: {without: [claims, factions, cohorts, advancement, harm, stress, crafting], crew: {tier: 1, hold: weak, rep: 12}}
  steps:
    - {move: develop, expect: {crew.hold: strong}}
    - {move: payoff, heat: 2, expect: {result: {heat: 3, rep: 1, coin: 3}}}
    - {move: settle_standing, expect: {crew.hold: strong}}

- name: Turf holds a new tier, even if the crew develops after its hold was weighed
  variants: *on
  given: {crew: {rep: 12, claims: {street: {kind: turf}}}}
  steps:
    - {move: payoff}
    - {move: begin_downtime}
    - {move: develop, anyway: true, expect: {crew.tier: 1, crew.hold: strong}}
    - {move: set, path: crew.rep, value: 12}
    - {move: develop, anyway: true, expect: {crew.tier: 2, crew.hold: weak}}
