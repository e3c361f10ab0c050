- name: Forged in the Fire always helps resistance, and Anointed when it is turned on
  given: {crew: {abilities: [forged-in-the-fire, anointed]}, characters: {ash: {}}}
  steps:
    - {move: resist, character: ash, attribute: insight, faces: [6], expect: {result.dice: 1}}
    - {move: resist, character: ash, attribute: insight, use: [anointed], faces: [6, 1], expect: {result.dice: 2}}

- name: Harm never costs a resistance roll a die
  given: {characters: {ash: {actions: {prowl: 1}, harm: [{level: 2}, {level: 3}]}}}
  steps:
    - {move: resist, character: ash, attribute: prowess, odds: {characters.ash.stress: {0: 1/6, 1: 1/6, 2: 1/6, 3: 1/6, 4: 1/6, 5: 1/6}}}

- name: A retired scoundrel keeps their sheet and rolls no more
  given: {characters: {ash: {stress: 8, actions: {hunt: 2}, trauma: [cold, soft, haunted]}}}
  steps:
    - {move: mark_stress, character: ash, expect: {characters.ash.retired: false, characters.ash.trauma_count: 4}}
    - {move: take_trauma, character: ash, condition: Sleepless, expect: {characters.ash.retired: true, characters.ash.actions.hunt: 2}}
    - {move: action, character: ash, action: hunt, refused: retired}

- name: A flashback's stress can bring a trauma
  given: {characters: {ash: {stress: 7}}}
  steps:
    - {move: flashback, character: ash, text: I bribed the porter, expect: {characters.ash.stress: 7}}
    - {move: flashback, character: ash, stress: 2, expect: {characters.ash.trauma_count: 1, phase: free_play}}
