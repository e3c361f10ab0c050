- name: A design is learned as a project before it can be crafted
  given: {phase: downtime, characters: {ash: {coin: 4, actions: {study: 1, tinker: 1}}}}
  steps:
    - {move: invent, character: ash, text: Smoke egg, known: true, refused: no_free_design}
    - {move: invent, character: ash, text: Smoke egg, kind: alchemical, minimum: 1, size: 3, expect: {characters.ash.activities_left: 2}}
    - {move: craft, character: ash, design: d1-2, refused: not_learned}
    - {move: work_on_project, character: ash, action: study, clock: c1, faces: [6]}
    - {move: craft, character: ash, design: d1-2, faces: [4], expect: {result.quality: 0}}
    - {move: use_creation, character: ash, creation: c3, refused: creation_unfinished}
    - {move: improve_result, character: ash, coin: 4, expect: {result.quality: 4, characters.ash.creations.c3.stages_done: 1}}
    - {move: use_creation, character: ash, creation: c3}
    - {move: use_creation, character: ash, creation: c3, refused: used_up}

- name: Alchemist knows one design, and does better at alchemical work
  given: {phase: downtime, characters: {ash: {abilities: [alchemist], coin: 2}}}
  steps:
    - {move: invent, character: ash, text: The first, kind: alchemical, known: true}
    - {move: invent, character: ash, text: The second, kind: alchemical, known: true, refused: no_free_design}
    - {move: invent, character: ash, text: The second, kind: alchemical}
    - {move: work_on_project, character: ash, action: study, clock: c2, faces: [1, 1], expect: {clocks.c2.filled: 2}}
    - {move: craft, character: ash, design: d1, faces: [4, 4], expect: {result.quality: 1}}
    - {move: craft, character: ash, kind: arcane, pay: coin, faces: [4, 4], expect: {result.quality: 0}}
    - {move: craft, character: ash, use: [alchemist], pay: coin, faces: [4, 4], expect: {result.quality: 1}}

- name: Artificer knows one design, and does better at spark-craft work
  given: {phase: downtime, characters: {ash: {abilities: [artificer], coin: 2}}}
  steps:
    - {move: invent, character: ash, text: The first, kind: spark-craft, known: true}
    - {move: invent, character: ash, text: The second, kind: spark-craft, known: true, refused: no_free_design}
    - {move: invent, character: ash, text: The second, kind: spark-craft}
    - {move: work_on_project, character: ash, action: study, clock: c2, faces: [1, 1], expect: {clocks.c2.filled: 2}}
    - {move: craft, character: ash, design: d1, faces: [4, 4], expect: {result.quality: 1}}
    - {move: craft, character: ash, kind: mundane, pay: coin, faces: [4, 4], expect: {result.quality: 0}}
    - {move: craft, character: ash, use: [artificer], pay: coin, faces: [4, 4], expect: {result.quality: 1}}

- name: Strange Methods knows one design, and does better at arcane work
  given: {phase: downtime, characters: {ash: {abilities: [strange-methods], coin: 2}}}
  steps:
    - {move: invent, character: ash, text: The first, kind: arcane, known: true}
    - {move: invent, character: ash, text: The second, kind: arcane, known: true, refused: no_free_design}
    - {move: invent, character: ash, text: The second, kind: arcane}
    - {move: work_on_project, character: ash, action: study, clock: c2, faces: [1, 1], expect: {clocks.c2.filled: 2}}
    - {move: craft, character: ash, design: d1, faces: [4, 4], expect: {result.quality: 1}}
    - {move: craft, character: ash, kind: alchemical, pay: coin, faces: [4, 4], expect: {result.quality: 0}}
    - {move: craft, character: ash, use: [strange-methods], pay: coin, faces: [4, 4], expect: {result.quality: 1}}

- name: A modification needs a quality above the tier, which a Workshop helps to reach
  given: {phase: downtime, crew: {tier: 1, upgrades: {workshop: 1}}, characters: {ash: {actions: {tinker: 1}}}}
  steps:
    - {move: modify, character: ash, text: A long barrel, modification: significant, faces: [6], expect: {characters.ash.creations.c1.stages_done: 1}}
    - {move: modify, character: ash, text: A demon knife, modification: uncanny, faces: [6], expect: {characters.ash.creations.c2.stages_done: 0}}

- name: Complex takes a roll for each stage, and Rare its material
  given: {phase: downtime, crew: {rep: 1}, characters: {ash: {}}}
  steps:
    - {move: craft, character: ash, text: A diving bell, drawbacks: [complex, rare], refused: no_material}
    - {move: craft, character: ash, text: A diving bell, drawbacks: [complex, rare], material: true, faces: [6, 6]}
    - {move: use_creation, character: ash, creation: c1, refused: creation_unfinished}
    - {move: craft, character: ash, creation: c1, faces: [6, 6], expect: {characters.ash.creations.c1.stages_done: 2}}
    - {move: craft, character: ash, creation: c1, pay: rep, refused: creation_finished}
    - {move: use_creation, character: ash, creation: c1}

- name: Conspicuous brings heat once a score, Unreliable a roll and Volatile a consequence
  given:
    phase: score
    characters:
      ash: {creations: {gun: {quality: 2, stages_done: 1, side_effect: Deafened, drawbacks: [conspicuous, unreliable, volatile]}}}
  steps:
    - {move: use_creation, character: ash, creation: gun, faces: [5, 1], expect: {result.band: partial, crew.heat: 1, characters.ash.prompts.p1.text: Deafened}}
    - {move: use_creation, character: ash, creation: gun, expect: {crew.heat: 1}}
    - {move: begin_downtime}
    - {move: use_creation, character: ash, creation: gun, expect: {crew.heat: 2}}
