- name: Dice for treatment are not had by going untreated
  given:
    phase: downtime
    crew: {claims: {ward: {kind: infirmary}}}
    characters: {ash: {abilities: [vigorous], harm: [{level: 3, text: Stabbed}]}}
  steps:
    - {move: recover, character: ash, untreated: true, faces: [1, 1], expect: {result.dice: 0}}
    - {move: recover, character: ash, healer_quality: 1, expect: {result.dice: 3}}

- name: Recovery with no harm marks the clock, which the next wound clears
  given: {phase: downtime, characters: {ash: {}}}
  steps:
    - {move: recover, character: ash, healer_quality: 1, faces: [4], expect: {characters.ash.healing: 2, characters.ash.activities_left: 1}}
    - {move: take_harm, character: ash, level: 1, text: Bruised, expect: {characters.ash.healing: 0}}

- name: A Physicker treats others for nothing and themself for two stress
  given:
    phase: downtime
    characters: {ash: {abilities: [physicker], actions: {tinker: 2}, harm: [{level: 1}]}, bry: {harm: [{level: 2}]}, cor: {}}
  steps:
    - {move: recover, character: bry, healer: cor, refused: no_healer}
    - {move: recover, character: bry, healer: ash, faces: [6, 6], expect: {characters.bry.harm_levels: [1], characters.ash.activities_left: 2}}
    - {move: recover, character: ash, healer: ash, faces: [1, 1], expect: {characters.ash.stress: 2, characters.ash.healing: 1}}

- name: Vigorous, Anointed and an Infirmary add dice, and ticks can fill the clock twice
  given:
    phase: downtime
    crew: {abilities: [anointed], claims: {a: {kind: infirmary}}}
    characters: {ash: {abilities: [vigorous], healing: 2, harm: [{level: 3}, {level: 2}]}}
  steps:
    - move: recover
      character: ash
      healer_quality: 0
      use: [anointed]
      faces: [6, 6, 1]
      expect: {characters.ash.harm_levels: [1], characters.ash.healing: 1}

- name: Harm past full rows asks the GM, and kills nobody by itself
  given: {characters: {ash: {harm: [{level: 2}, {level: 2}]}}}
  steps:
    - {move: take_harm, character: ash, level: 2, text: Stabbed, expect: {characters.ash.harm_levels: [3, 2, 2]}}
    - {move: take_harm, character: ash, level: 2, text: Shot, expect: {result.level: 4, characters.ash.dead: false}}
    - {move: rule_on_harm, character: ash, dies: true, expect: {characters.ash.dead: true}}
    - {move: action, character: ash, action: hunt, refused: dead}
