- name: A bonus with a cost is a choice, costs its stress and runs out
  given: {characters: {ash: {actions: {hunt: 1}, abilities: [deadeye]}}}
  steps:
    - move: brew
      kind: abilities
      words: {name: Deadeye}
      rules:
        a: {to: dice, when: {roll: [action], action: [hunt], position: []}}
        b: {to: stress, amount: 2}
        c: {to: uses, amount: 1}
    - {move: action, character: ash, action: hunt, faces: [6], expect: {characters.ash.stress: 0}}
    - {move: action, character: ash, action: sway, use: [deadeye], refused: not_offered}
    - {move: action, character: ash, action: hunt, use: [deadeye], faces: [6, 1], expect: {characters.ash.stress: 2}}
    - {move: action, character: ash, action: hunt, use: [deadeye], refused: no_uses_left}
    - {move: brew, kind: abilities, words: {name: Dear}, rules: {a: {to: stress}}, refused: nothing_to_pay_for}

- name: An ability lengthens a track, adds another, raises the load limit and spends special armor
  given: {characters: {ash: {abilities: [ox], load: light}}}
  steps:
    - move: brew
      kind: abilities
      words: {name: Ox}
      rules: {a: {to: stress_boxes}, b: {to: track, amount: 3}, c: {to: load_limit, amount: 2}, d: {to: special_push}}
      expect: {characters.ash.stress_max: 10, characters.ash.load_limit: 5}
    - {move: set, path: characters.ash.tracks.ox, value: 3}
    - {move: set, path: characters.ash.tracks.ox, value: 4, refused: off_track}
    - {move: action, character: ash, action: wreck, push: [die], special_armor: true, faces: [6], expect: {characters.ash.stress: 0}}

- name: An item's bonus applies while it is declared
  given: {characters: {ash: {actions: {survey: 1}, load: light}}}
  steps:
    - {move: brew, kind: items, words: {name: Owl Lens}, rules: {a: {to: dice, when: {action: [survey]}}}}
    - {move: action, character: ash, action: survey, faces: [6], expect: {result.dice: 1}}
    - {move: use_item, character: ash, item: Owl Lens}
    - {move: action, character: ash, action: survey, faces: [6, 1], expect: {result.dice: 2}}

- name: A playbook's write-ins become entries, which random creation draws
  steps:
    - {move: brew, kind: playbooks, words: {name: Fox}, entry: {abilities: [Sly], contacts: [Old Tod, Vixen], actions: {hunt: 2, sway: 0}}}
    - {move: random_scoundrel, id: ash, playbook: fox, expect: {characters.ash.abilities: [sly], characters.ash.actions.hunt: 2}}

- name: A new gang type reaches an advance, its Elite upgrade and Training Rooms
  given: {crew: {tier: 1}}
  steps:
    - {move: brew, kind: gang_types, words: {name: Divers}, elite: true}
    - {move: set, path: crew.cohorts.wet, value: {types: [divers]}}
    - {move: mark_crew_xp, amount: 8}
    - {move: crew_advance, upgrades: {elite-divers: 1, quarters: 1}}
    - {move: cohort_roll, cohort: wet, faces: [6, 1], expect: {result.dice: 2}}
    - {move: seize_claim, kind: training-rooms, gang_type: divers, expect: {crew.cohorts.wet.scale: 2}}

- name: A claim map has one lair
  steps:
    - {move: brew, kind: crew_types, words: {name: Eels}, map: {"0": {"0": {}, "1": {}}}, refused: one_lair}
    - {move: brew, kind: crew_types, words: {name: Eels}, map: {"0": {"0": {right: true}, "1": {claim: turf}}}}

- name: An add-on's crew type, ability, operation, gang and starting upgrades reach creation and advances
  steps:
    - move: keep_pack
      pack:
        id: tides
        name: Tides
        version: "1"
        credit: Ours
        licence: MIT
        needs: [core]
        content:
          numbers: {starting_coin: 4}
          gang_types: {divers: {}}
          operations: {salvage: {}}
          crew_contacts: {pilot: {}}
          setting_factions: {eels: {tier: 2, hold: weak}}
          crew_abilities: {wet-work: {}, deep-pockets: {modifiers: [{to: coin_limit, amount: 3}]}}
          crew_types:
            wreckers:
              abilities: [wet-work, deep-pockets]
              operations: [salvage]
              contacts: [pilot]
              starting_upgrades: {boat-house: 1}
              starting_gang: divers
        text: {en: {crew_abilities: {wet-work: Under the Keel}}}
    - {move: choose_crew_type, crew_type: wreckers, expect: {crew.upgrades.boat-house: 1}}
    - {move: choose_crew_ability, ability: Under the Keel, expect: {crew.abilities: [wet-work]}}
    - {move: choose_upgrades, upgrades: {quarters: 1, workshop: 1}}
    - {move: choose_hunting_grounds, operation: salvage, grounds: The shoals, coin: 1, random: true}
    - {move: finish_crew, anyway: true, expect: {crew.operations: [salvage], crew.coin: 3, factions.f6.tier: 2, factions.f6.hold: weak}}
    - {move: mark_crew_xp, amount: 8}
    - {move: crew_advance, ability: deep-pockets, expect: {crew.abilities: [wet-work, deep-pockets]}}
