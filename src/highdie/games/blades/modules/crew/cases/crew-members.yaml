# What the crew gives its members.

- name: Deadly gives each member one dot, as far as three
  given: {crew: {abilities: [deadly]}, characters: {ash: {actions: {hunt: 3, prowl: 2}}, bry: {}}}
  steps:
    - expect: {characters.ash.crew_dots_owed: {deadly: [prowl, skirmish]}}
    - {move: take_crew_dot, character: ash, action: hunt, refused: not_that_action}
    - {move: take_crew_dot, character: ash, action: sway, refused: not_that_action}
    - {move: take_crew_dot, character: ash, action: prowl, expect: {characters.ash.actions.prowl: 3}}
    - {move: take_crew_dot, character: ash, action: skirmish, refused: no_crew_dot}
    - {move: take_crew_dot, character: bry, action: skirmish, expect: {characters.bry.attributes.prowess: 1}}

- name: Mastery, Composed and Hardened wait for their last box
  given: {crew: {upgrades: {mastery: 3, composed: 2, hardened: 2}}, characters: {ash: {}}}
  steps:
    - expect: {characters.ash.action_cap: 3, characters.ash.stress_max: 9, characters.ash.trauma_max: 4}
    - move: edit
      path: crew.upgrades
      fields: {mastery: 4, composed: 3, hardened: 3}
      expect: {characters.ash.action_cap: 4, characters.ash.stress_max: 10, characters.ash.trauma_max: 5}

- name: An item's quality is the tier, with fineness and the upgrade of its kind
  given:
    crew: {tier: 1, upgrades: {quality-documents: 1, quality-gear: 1, quality-implements: 1, quality-supplies: 1, quality-tools: 1, quality-weapons: 1}}
    characters: {ash: {own_items: {picks: {kind: gear, fine: true}}, items: [picks]}}
  steps:
    - expect:
        characters.ash.item_quality.armor: 1
        characters.ash.item_quality.documents: 2
        characters.ash.item_quality.burglary-gear: 2
        characters.ash.item_quality.arcane-implements: 2
        characters.ash.item_quality.subterfuge-supplies: 2
        characters.ash.item_quality.tinkering-tools: 2
        characters.ash.item_quality.pistol: 2
        characters.ash.item_quality.picks: 3
    - {move: action, character: ash, action: tinker, use: [quality-gear, picks], faces: [6, 6], expect: {result.effect: extreme}}
    - {move: action, character: ash, action: tinker, use: [quality-documents, quality-implements], faces: [6, 6], expect: {result.effect: great}}
    - {move: action, character: ash, action: tinker, use: [quality-supplies, quality-tools, quality-weapons], faces: [6, 6], expect: {result.effect: great}}

- name: Just Passing Through helps only while heat is 4 or less
  given: {crew: {heat: 4, abilities: [just-passing-through]}, characters: {ash: {}}}
  steps:
    - {move: action, character: ash, action: sway, use: [just-passing-through], expect: {result.dice: 1}}
    - {move: mark_heat}
    - {move: action, character: ash, action: sway, use: [just-passing-through], refused: not_offered}

- name: High Society, informants and the hunting grounds help to gather information
  given: {crew: {abilities: [high-society], operations: [ransom], claims: {a: {kind: informants}}}, characters: {ash: {}}}
  steps:
    - {move: gather_information, character: ash, action: study, use: [high-society, informants, hunting-grounds], expect: {result.dice: 3}}
    - {move: action, character: ash, action: study, gather: true, use: [hunting-grounds], expect: {result.dice: 1}}
    - {move: action, character: ash, action: study, use: [informants], refused: not_offered}

- name: A site helps its own actions, and a second copy is no better
  given:
    crew:
      claims:
        a: {kind: tavern}
        b: {kind: tavern}
        c: {kind: ancient-tower}
        d: {kind: luxury-venue}
        e: {kind: lookouts}
        f: {kind: interrogation-chamber}
    characters: {ash: {}}
  steps:
    - {move: action, character: ash, action: consort, expect: {result.dice: 0}}
    - {move: action, character: ash, action: consort, use: [tavern], expect: {result.dice: 1}}
    - {move: action, character: ash, action: consort, use: [ancient-tower], expect: {result.dice: 1}}
    - {move: action, character: ash, action: sway, use: [luxury-venue], expect: {result.dice: 1}}
    - {move: action, character: ash, action: survey, use: [lookouts], expect: {result.dice: 1}}
    - {move: action, character: ash, action: command, use: [interrogation-chamber], expect: {result.dice: 1}}
    - {move: action, character: ash, action: sway, use: [ancient-tower], refused: not_offered}

- name: Synchronized joins sixes, but not those on zero dice
  given: {crew: {abilities: [synchronized]}, characters: {ash: {actions: {sway: 1}}, bry: {actions: {sway: 1}}, cor: {}}}
  steps:
    - {move: group_action, leader: ash, members: [ash, bry], action: sway, faces: {ash: [6], bry: [6]}, expect: {result.band: critical}}
    - {move: group_action, leader: ash, members: [ash, cor], action: sway, faces: {ash: [6], cor: [6, 6]}, expect: {result.band: full}}
