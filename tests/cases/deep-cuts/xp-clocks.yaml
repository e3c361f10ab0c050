- name: Twenty xp buys Hunt from 2 to 3, and 2 xp remain
  variants: &on [xp-clocks]
  given: {characters: {ash: {actions: {hunt: 2}, xp_store: 20}}}
  steps:
    - {move: spend_xp, character: ash, action: hunt, expect: {result.clocks: 3, characters.ash.actions.hunt: 3, characters.ash.xp_store: 2}}

- name: Twenty xp buys an ability and a first dot, and 2 xp remain
  variants: *on
  given: {characters: {ash: {xp_store: 20}}}
  steps:
    - {move: spend_xp, character: ash, ability: mule, expect: {result.clocks: 2, characters.ash.abilities: [mule]}}
    - {move: spend_xp, character: ash, action: sway, expect: {result.clocks: 1, characters.ash.xp_store: 2}}
    - {move: spend_xp, character: ash, action: wreck, refused: clocks_short}
    - {move: undo, expect: {characters.ash.xp_store: 8, characters.ash.actions.sway: 0}}

- name: Another playbook's ability costs three clocks
  variants: *on
  given: {characters: {ash: {playbook: cutter, xp_store: 17}}}
  steps:
    - {move: spend_xp, character: ash, ability: analyst, refused: clocks_short}
    - {move: mark_xp, character: ash, track: playbook}
    - {move: spend_xp, character: ash, ability: analyst, expect: {result.clocks: 3, characters.ash.xp_store: 0}}

- name: A rating stops at the cap
  variants: *on
  given: {characters: {ash: {actions: {hunt: 3}, xp_store: 24}}}
  steps:
    - {move: spend_xp, character: ash, action: hunt, refused: rating_capped}
    - {move: set, path: crew.upgrades.mastery, value: 4}
    - {move: spend_xp, character: ash, action: hunt, expect: {result.clocks: 4, characters.ash.xp_store: 0}}

- name: Desperate rolls and reviews fill one store, which holds four clocks and owes no advance
  variants: *on
  given: {characters: {ash: {actions: {prowl: 1}, xp_store: 20}}}
  steps:
    - {move: action, character: ash, action: prowl, position: desperate, faces: [6], expect: {characters.ash.xp_store: 21, characters.ash.xp.prowess: 0}}
    - move: review_xp
      character: ash
      marks: [{trigger: beliefs, xp: 2}, {trigger: struggle, xp: 2, track: insight}]
      expect: {characters.ash.xp_store: 24, characters.ash.prompts: {}}

- name: A table may choose clocks of 4
  variants: *on
  given: {options: {xp_clock_segments: 4}, characters: {ash: {xp_store: 9}}}
  steps:
    - {move: spend_xp, character: ash, ability: mule, expect: {characters.ash.xp_store: 1}}
    - {move: mark_xp, character: ash, track: playbook, amount: 30, expect: {characters.ash.xp_store: 16}}

- name: An attribute is bought, resists with its new rating, and does not follow a first dot
  variants: *on
  given: {characters: {ash: {actions: {prowl: 1}, xp_store: 24}}}
  steps:
    - {move: spend_xp, character: ash, action: wreck, expect: {characters.ash.attributes.prowess: 1}}
    - {move: spend_xp, character: ash, attribute: prowess, expect: {result.clocks: 2, characters.ash.attributes.prowess: 2}}
    - {move: spend_xp, character: ash, attribute: insight, expect: {result.clocks: 1}}
    - {move: resist, character: ash, attribute: insight, faces: [6], expect: {result.dice: 1}}

- name: By a house rule attributes follow from actions
  variants: *on
  given: {options: {attributes_bought: false}, characters: {ash: {actions: {prowl: 1}, xp_store: 24}}}
  steps:
    - {move: spend_xp, character: ash, action: wreck, expect: {characters.ash.attributes.prowess: 2}}
    - {move: spend_xp, character: ash, attribute: prowess, refused: attributes_follow}

- name: Switching on and off in mid-campaign loses no xp and no advance
  given: {characters: {ash: {xp: {insight: 5, playbook: 7}}}, crew: {xp: 5}}
  steps:
    - {move: mark_xp, character: ash, track: prowess, amount: 6}
    - {move: set, path: variants, value: [xp-clocks]}
    - {move: advance, character: ash, action: prowl, expect: {characters.ash.actions.prowl: 1}}
    - {move: mark_xp, character: ash, track: playbook, amount: 14}
    - {move: gather_xp, character: ash, expect: {characters.ash.xp_store: 24, characters.ash.xp.playbook: 2}}
    - {move: gather_xp, character: ash, refused: nothing_to_gather}
    - {move: gather_crew_xp, expect: {crew.xp_store: 5, crew.xp: 0}}
    - {move: set, path: variants, value: []}
    - {move: set, path: variants, value: [xp-clocks], expect: {characters.ash.xp_store: 24, crew.xp_store: 5}}

- name: The crew pays 2 clocks for a cohort or an ability, and 3 for another type's
  variants: *on
  given: {crew: {crew_type: wreckers, xp_store: 24}, characters: {ash: {}}}
  steps:
    - {move: spend_crew_xp, gangs: [thugs], expect: {result.clocks: 2}}
    - {move: spend_crew_xp, ability: patron, refused: clocks_short}
    - {move: spend_crew_xp, ability: fiends, expect: {crew.xp_store: 0, crew.abilities: [fiends], characters.ash.stash: 0}}
    - {move: mark_crew_xp, amount: 19, expect: {crew.prompts: {}}}
    - {move: spend_crew_xp, ability: patron, expect: {result.clocks: 3, crew.xp_store: 1}}

- name: Clocks buy upgrades only where coin does not
  variants: *on
  given: {crew: {xp_store: 24}}
  steps:
    - {move: spend_crew_xp, upgrades: {vault: 1}, refused: wrong_boxes}
    - {move: spend_crew_xp, upgrades: {vault: 2}, expect: {crew.xp_store: 12}}
    - {move: set, path: variants, value: [xp-clocks, diceless-downtime]}
    - {move: spend_crew_xp, upgrades: {boat-house: 2}, refused: sold_for_coin}
    - {move: spend_crew_xp, experts: [Forger], expect: {crew.xp_store: 0}}

- name: It needs no crew
  variants: *on
  given: {without: [crew], characters: {ash: {xp_store: 6}}}
  steps: [{move: spend_xp, character: ash, action: hunt, expect: {characters.ash.xp_store: 0}}]

- name: Xp that smaller clocks have no room for is kept until it is spent
  variants: *on
  given: {characters: {ash: {xp_store: 23}}, crew: {xp_store: 20}}
  steps:
    - {move: set, path: options.xp_clock_segments, value: 4, expect: {characters.ash.xp_store: 23, crew.xp_store: 20}}
    - {move: mark_xp, character: ash, track: playbook, amount: 1, expect: {characters.ash.xp_store: 23}}
    - {move: spend_xp, character: ash, action: wreck, expect: {characters.ash.xp_store: 19}}
    - {move: undo, expect: {characters.ash.xp_store: 23}}
