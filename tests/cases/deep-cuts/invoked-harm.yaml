- name: A third level 2 harm becomes level 3, no roll loses a die, and invoking it marks 1 xp
  variants: &on [invoked-harm]
  given: {characters: {ash: {actions: {prowl: 2}, harm: [{level: 2, text: Cut}, {level: 2, text: Burn}]}}}
  steps:
    - {move: take_harm, character: ash, level: 2, text: Broken leg, expect: {result.level: 3}}
    - {move: action, character: ash, action: prowl, faces: [6, 1], expect: {result.dice: 2}}
    - {move: invoke_harm, character: ash, wound: 2, text: The chase, expect: {characters.ash.xp.playbook: 1}}
    - {move: undo, expect: {characters.ash.xp.playbook: 0}}
    - {move: invoke_harm, character: ash, wound: 3, refused: no_wound}

- name: Level 1 holds any number, costs no effect, and keeps them all when the variant goes off
  variants: *on
  given: {characters: {ash: {actions: {prowl: 1}, harm: [{level: 1}, {level: 1}, {level: 1}, {level: 1}]}}}
  steps:
    - {move: take_harm, character: ash, level: 1, expect: {result.level: 1}}
    - {move: action, character: ash, action: prowl, faces: [6], expect: {result.effect: standard}}
    - {move: set, path: variants, value: [], expect: {characters.ash.harm_levels: [1, 1, 1, 1, 1]}}
    - {move: action, character: ash, action: prowl, faces: [6], expect: {result.effect: limited}}

- name: A wound that is toughed out cannot be invoked until the score ends
  variants: *on
  given: {phase: score, characters: {ash: {harm: [{level: 2}, {level: 2}]}}}
  steps:
    - {move: tough_out, character: ash, expect: {characters.ash.stress: 2}}
    - {move: tough_out, character: ash, refused: toughed_out}
    - {move: invoke_harm, character: ash, refused: toughed_out}
    - {move: invoke_harm, character: ash, wound: 1}
    - {move: begin_downtime}
    - {move: invoke_harm, character: ash, expect: {characters.ash.xp.playbook: 2}}

- name: House rules set what toughing out costs and how long it lasts
  variants: *on
  given: {options: {tough_stress: 2, toughness_lasts: false}, characters: {ash: {harm: [{level: 3}]}}}
  steps:
    - {move: tough_out, character: ash, expect: {characters.ash.stress: 6}}
    - {move: invoke_harm, character: ash}

- name: The last box of stress brings no trauma, and one more does
  variants: *on
  given: {characters: {ash: {stress: 7, actions: {prowl: 1}}}}
  steps:
    - {move: resist, character: ash, attribute: prowess, odds: {result.trauma: {true: 1/2, false: 1/2}}}
    - {move: mark_stress, character: ash, amount: 2, expect: {result.trauma: false, characters.ash.stress: 9}}
    - {move: mark_stress, character: ash, expect: {result.trauma: true, characters.ash.stress: 0, characters.ash.trauma_count: 1}}

- name: Each trauma is invoked once a session
  variants: *on
  given: {characters: {ash: {trauma: [cold, soft]}}}
  steps:
    - {move: invoke_trauma, character: ash, condition: cold}
    - {move: invoke_trauma, character: ash, condition: cold, refused: already_invoked}
    - {move: invoke_trauma, character: ash, condition: vicious, refused: no_trauma}
    - {move: invoke_trauma, character: ash, condition: Soft, expect: {characters.ash.xp.playbook: 2}}
    - {move: start_night}
    - {move: invoke_trauma, character: ash, condition: cold}
    - {move: begin_xp_review, expect: {characters.ash.invoked: []}}

- name: A trauma can be removed, for the house rule's price
  variants: *on
  given: {options: {shed_trauma_coin: 2}, characters: {ash: {trauma: [cold, soft], coin: 3}}}
  steps:
    - {move: shed_trauma, character: ash, condition: cold, expect: {characters.ash.trauma: [soft], characters.ash.coin: 1}}
    - {move: shed_trauma, character: ash, condition: soft, refused: cannot_pay}

- name: Tough as Nails has a second level 3 slot, and survives a mortal wound for 3 stress
  variants: *on
  given: {characters: {ash: {abilities: [tough-as-nails], harm: [{level: 3}]}, bry: {harm: [{level: 3}]}}}
  steps:
    - {move: survive, character: ash, refused: true}
    - {move: take_harm, character: ash, level: 3, expect: {result.level: 3}}
    - {move: take_harm, character: ash, level: 3, expect: {result.level: 4}}
    - {move: survive, character: ash, expect: {characters.ash.stress: 3, characters.ash.prompts: {}, characters.ash.dead: false}}
    - {move: take_harm, character: bry, level: 3, expect: {result.level: 4}}
    - {move: survive, character: bry, refused: not_tough}

- name: Its xp goes into the clocks where there are any
  variants: [invoked-harm, xp-clocks, code-black]
  given: {characters: {ash: {harm: [{level: 1}]}}}
  steps: [{move: invoke_harm, character: ash, expect: {characters.ash.xp_store: 1}}]

- name: It needs neither stress nor advancement
  variants: *on
  given: {without: [stress, advancement], characters: {ash: {harm: [{level: 3}], actions: {prowl: 1}}}}
  steps:
    - {move: invoke_harm, character: ash}
    - {move: action, character: ash, action: prowl, faces: [6], expect: {result.dice: 1}}

- name: Without harm the variant is off
  variants: *on
  given: {without: [harm], characters: {ash: {stress: 8}}}
  steps: [{move: mark_stress, character: ash, expect: {result.trauma: true}}]
