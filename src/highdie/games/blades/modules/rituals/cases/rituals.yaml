- name: Ritual gives one ritual, and any other is a project
  given: {phase: downtime, characters: {ash: {abilities: [ritual], coin: 1}, bry: {}}, clocks: {doom: {}}}
  steps:
    - {move: learn_ritual, character: bry, text: A ward, refused: no_rituals}
    - {move: learn_ritual, character: ash, text: A ward, stress: 3, activities: 2, known: true}
    - {move: learn_ritual, character: ash, text: A storm, known: true, refused: no_free_ritual}
    - {move: learn_ritual, character: ash, text: A storm, expect: {clocks.c2.size: 8}}
    - {move: perform_ritual, character: ash, ritual: r2-2, refused: not_learned}
    - {move: perform_ritual, character: ash, ritual: r1, expect: {characters.ash.stress: 0}}
    - {move: unleash_ritual, character: ash, ritual: r1, refused: not_primed}
    - move: perform_ritual
      character: ash
      ritual: r1
      dice: 1
      prime: true
      clock: doom
      faces: [4]
      expect: {characters.ash.stress: 3, clocks.doom.filled: 1, characters.ash.activities_left: 0}
    - {move: improve_result, character: ash, expect: {result.band: full}}
    - {move: unleash_ritual, character: ash, ritual: r1, expect: {characters.ash.rituals.r1.primed: false}}
