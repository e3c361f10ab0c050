# Readings of the crew and downtime rules that are easy to get wrong.

- name: A site and an ordinary face help a downtime activity's action roll too
  given:
    phase: downtime
    crew: {heat: 4, abilities: [just-passing-through], claims: {a: {kind: tavern}, b: {kind: lookouts}}}
    characters: {ash: {actions: {sway: 1, survey: 1}}, bry: {actions: {sway: 1}}}
    clocks: {map: {size: 8}}
  steps:
    - {move: reduce_heat, character: ash, action: survey, use: [tavern], refused: not_offered}
    - {move: indulge_vice, character: ash, use: [tavern], refused: not_offered}
    - {move: resist, character: ash, attribute: resolve, use: [tavern], refused: not_offered}
    - {move: reduce_heat, character: ash, action: sway, use: [tavern], faces: [1, 4], expect: {crew.heat: 2}}
    - {move: work_on_project, character: ash, action: survey, clock: map, use: [lookouts], faces: [1, 6], expect: {clocks.map.filled: 3}}
    - {move: reduce_heat, character: bry, action: sway, use: [just-passing-through], faces: [1, 2], expect: {result.dice: 2}}

- name: A claim works under any of its names
  given: {crew: {claims: {a: {kind: covert-drops}, b: {kind: Turf}, c: {kind: Haunted Well}}}}
  steps:
    - {move: payoff, operation: espionage, coin: 2, expect: {result.coin: 4, crew.turf: 1}}
    - {move: seize_claim, id: d, kind: surplus-caches, expect: {crew.claims.d.kind: surplus-cache}}
    - {move: payoff, operation: sale, coin: 2, expect: {result.coin: 4}}
