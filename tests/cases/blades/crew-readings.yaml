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

- name: A prisoner can be convicted again, and serves the longer sentence
  given: {crew: {tier: 1, wanted: 3}, characters: {ash: {}}}
  steps:
    - {move: incarceration, prisoner: ash, faces: [4]}
    - {move: incarceration, prisoner: ash, faces: [2], expect: {result.sentence: 2, crew.wanted: 1, characters.ash.sentence: 3, characters.ash.trauma_count: 1}}

- name: Recovery with no harm marks the clock, which the next wound clears
  given: {phase: downtime, characters: {ash: {}}}
  steps:
    - {move: recover, character: ash, healer_quality: 1, faces: [4], expect: {characters.ash.healing: 2, characters.ash.activities_left: 1}}
    - {move: take_harm, character: ash, level: 1, text: Bruised, expect: {characters.ash.healing: 0}}

- name: A claim works under any of its names
  given: {crew: {claims: {a: {kind: covert-drops}, b: {kind: Turf}, c: {kind: Haunted Well}}}}
  steps:
    - {move: payoff, operation: espionage, coin: 2, expect: {result.coin: 4, crew.turf: 1}}
    - {move: seize_claim, id: d, kind: surplus-caches, expect: {crew.claims.d.kind: surplus-cache}}
    - {move: payoff, operation: sale, coin: 2, expect: {result.coin: 4}}
