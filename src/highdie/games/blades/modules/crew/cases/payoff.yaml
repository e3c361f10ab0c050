- name: Rep follows the gap in tier and stops at zero before Victim Trophies adds to it
  given: {crew: {tier: 4, claims: {a: {kind: victim-trophies}}}}
  steps:
    - {move: payoff, target_tier: 0, expect: {result.rep: 1}}
    - {move: payoff, target_tier: 3, expect: {result.rep: 2}}
    - {move: payoff, target_tier: 6, quiet: true, expect: {result.rep: 1}}
    - {move: payoff, extra_rep: 1, expect: {result.rep: 4}}

- name: No Traces keeps half of a quiet score's rep, rounded up
  given: {crew: {abilities: [no-traces]}}
  steps:
    - {move: payoff, target_tier: 3, quiet: true, expect: {result.rep: 3}}

- name: Rep stops where turf ends the track
  given: {crew: {rep: 10, claims: {a: {kind: turf}}}}
  steps:
    - {move: payoff, expect: {crew.rep: 11}}

- name: Heat and coin stop at zero
  given: {crew: {tier: 2, heat: 3, claims: {a: {kind: cover-operation}}}}
  steps:
    - {move: payoff, coin: 2, heat: 0, hostile_turf: true, tithe: true, expect: {result.coin: 0, result.heat: 0, crew.heat: 3}}
    - {move: payoff, heat: 2, high_profile: true, killing: true, expect: {result.heat: 3}}

- name: Death Veil hides the killing
  given: {crew: {abilities: [death-veil]}}
  steps:
    - {move: payoff, heat: 2, killing: true, expect: {result.heat: 2}}

- name: Each claim pays for its own operations and people
  given:
    crew:
      claims:
        a: {kind: covert-drop}
        b: {kind: envoy}
        c: {kind: fixer}
        d: {kind: local-graft}
        e: {kind: loyal-fence}
        f: {kind: offertory}
        g: {kind: street-fence}
        h: {kind: surplus-cache}
        i: {kind: terrorized-citizens}
  steps:
    - {move: payoff, operation: murder, target_class: high, expect: {result.coin: 0}}
    - {move: payoff, operation: sabotage, client_class: high, expect: {result.coin: 4}}
    - {move: payoff, operation: Show of force, client_class: lower, expect: {result.coin: 4}}
    - {move: payoff, operation: robbery, target_class: lower, expect: {result.coin: 4}}
    - {move: payoff, operation: sacrifice, expect: {result.coin: 2}}
    - {move: payoff, operation: supply, expect: {result.coin: 2}}
    - {move: plan_score, operation: extortion}
    - {move: payoff, expect: {result.coin: 2, phase: planning}}

- name: The fourth tithe withheld costs a status
  given: {factions: {boss: {status: 1}}}
  steps:
    - {move: payoff, boss: boss}
    - {move: payoff, boss: boss}
    - {move: payoff, boss: boss, tithe: true}
    - {move: payoff, boss: boss, expect: {factions.boss.status: 1, clocks.c1.filled: 3}}
    - {move: payoff, boss: boss, expect: {factions.boss.status: 0, clocks.c1.filled: 0}}

- name: Loot is divided in parts, and nobody takes more than there is or than they can keep
  given: {crew: {loot: 6}, characters: {ash: {coin: 3}}}
  steps:
    - {move: divide_loot, stash: {ash: 7}, refused: cannot_pay}
    - {move: divide_loot, coin: {ash: 2}, refused: too_much_coin}
    - {move: divide_loot, refused: nothing_shared}
    - {move: divide_loot, coin: {ash: 1}, expect: {crew.loot: 5}}
    - {move: divide_loot, crew: 4, stash: {ash: 1}, expect: {crew.loot: 0, crew.coin: 4}}

- name: A score is written in the journal with its payoff and its fallout
  given: {phase: score, score: {name: The mint, plan: stealth, target: The bank}, characters: {ash: {stress: 5}}}
  steps:
    - {move: begin_downtime, expect: {scores.s1.number: 1, scores.s1.name: The mint, scores.s1.stress.ash: 5}}
    - {move: indulge_vice, character: ash, faces: [3, 3]}
    - {move: payoff, coin: 4, heat: 2}
    - {move: payoff, coin: 2, quiet: true}
    - move: resolve_entanglement
      entanglement: flipped
      choice: accept
      expect:
        scores.s1.payoff: {rep: 2, coin: 6, heat: 2}
        scores.s1.heat: 2
        scores.s1.stress.ash: 5
        scores.s1.fallout: ["Flipped: Let them go"]
    - {move: end_downtime, expect: {aftermath.step: crew}}
    - {move: engagement, plan: social, faces: [6], expect: {aftermath.step: payoff}}
    - {move: payoff, expect: {scores.s8.number: 2, scores.s8.plan: social, scores.s8.name: ""}}
