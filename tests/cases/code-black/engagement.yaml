- name: A 6 starts Hidden with nothing to hand out
  variants: &on [code-black]
  given: &pair {characters: {ash: {}, bry: {}}}
  steps:
    - {move: engagement, plan: stealth, faces: [6], expect: {score.alert: hidden, result.position: controlled, score.prompts: {}}}
    - {move: assign_conditions, noticed: [ash, bry], refused: nothing_to_assign}

- name: A critical starts Hidden
  variants: *on
  given: *pair
  steps:
    - {move: engagement, plan: stealth, advantages: 1, faces: [6, 6], expect: {score.alert: hidden, result.band: critical, score.prompts: {}}}

- name: Two dice start Suspect one time in four, and never Hunted
  variants: *on
  steps:
    - {move: engagement, plan: stealth, advantages: 1, odds: {score.alert: {hidden: 3/4, suspect: 1/4}, result.position: {controlled: 3/4, risky: 1/4}}}

- name: A 1-3 starts Suspect, with one condition each
  variants: *on
  given: {characters: {ash: {}, bry: {}, cor: {}, dov: {retired: true}}}
  steps:
    - {move: engagement, plan: stealth, faces: [3], expect: {score.alert: suspect}}
    - {move: assign_conditions, noticed: [ash, bry], exposed: [bry, cor], refused: one_condition}
    - {move: assign_conditions, noticed: [ash], exposed: [bry], refused: unassigned}
    - {move: assign_conditions, noticed: [ash], exposed: [bry], absent: [cor], expect: {score.noticed: [ash], score.exposed: [bry], score.prompts: {}}}

- name: Handing out conditions holds up no roll
  variants: *on
  given: *pair
  steps:
    - {move: engagement, plan: stealth, faces: [5]}
    - {move: action, character: ash, action: prowl, faces: [6, 6], expect: {result.position: controlled}}

- name: Another plan is played by the standard rules
  variants: *on
  given: *pair
  steps:
    - {move: engagement, plan: social, faces: [4], expect: {score.alert: null, result.position: risky}}
    - {move: action, character: ash, action: sway, position: desperate, faces: [4, 4], expect: {result.position: desperate, result.effect: standard, score.noticed: []}}
    - {move: action, character: ash, action: sway, expose: true, refused: not_tracking}
    - {move: worsen_alert, refused: not_tracking}

- name: The GM switches it on for another plan, and for that score alone
  variants: *on
  steps:
    - {move: switch_code_black, active: true, alert: hunted, refused: no_alert}
    - {move: switch_code_black, active: true, expect: {score.alert: null}}
    - {move: engagement, plan: transport, faces: [2], expect: {score.alert: suspect}}
    - {move: begin_downtime, expect: {score.alert: null}}
    - {move: engagement, plan: transport, faces: [2], expect: {score.alert: null, result.position: desperate}}

- name: The GM switches it off for a stealth plan
  variants: *on
  steps:
    - {move: plan_score, plan: stealth}
    - {move: switch_code_black, active: false}
    - {move: engagement, faces: [2], expect: {score.alert: null, result.position: desperate}}

- name: Switched on for part of a score, it starts where the engagement left the crew
  variants: *on
  given: *pair
  steps:
    - {move: engagement, plan: assault, faces: [4]}
    - {move: switch_code_black, active: true, expect: {score.alert: suspect}}
    - {move: notice, character: ash}
    - {move: switch_code_black, active: false, expect: {score.alert: null, score.noticed: []}}
    - {move: switch_code_black, active: true, alert: hunted, expect: {score.alert: hunted}}

- name: A stealth score begun without its roll starts Hidden
  variants: *on
  steps:
    - {move: plan_score, plan: stealth, expect: {score.alert: null}}
    - {move: set_phase, phase: score, expect: {score.alert: hidden}}

- name: A linked plan's engagement starts afresh
  variants: *on
  given: &hunted
    phase: score
    score: {plan: stealth, alert: hunted, noticed: [ash], exposed: [bry], areas: {roof: {}}, places: {bry: roof}}
    characters: {ash: {}, bry: {}}
  steps:
    - {move: plan_score, detail: Across the canal, expect: {score.alert: hunted}}
    - {move: engagement, faces: [6], expect: {score.alert: hidden, score.noticed: [], score.exposed: [], score.areas: {}, score.places: {}}}
    - {move: engagement, plan: social, faces: [6], expect: {score.alert: null}}

- name: Tracking stops when nobody is looking, and the score goes on
  variants: *on
  given: *hunted
  steps:
    - {move: action, character: bry, action: prowl, faces: [4, 4], expect: {score.nearly_noticed: [bry]}}
    - {move: action, character: ash, action: prowl, faces: [4, 4]}
    - {move: stop_tracking, expect: {phase: score, score.alert: null, score.noticed: [], score.nearly_noticed: [], score.prompts: {}, score.targets: []}}
    - {move: action, character: ash, action: prowl, faces: [4, 4], expect: {result.position: risky, score.noticed: []}}
    - {move: engagement, faces: [1], expect: {score.alert: suspect}}

- name: Leaving the score for free play ends the tracking
  variants: *on
  given: *hunted
  steps:
    - {move: set_phase, phase: free_play, expect: {score.alert: null, characters.bry.exposed: false}}

- name: The payoff ends the tracking
  variants: *on
  given: *hunted
  steps:
    - {move: payoff, coin: 4, heat: 2, expect: {result.coin: 4, score.alert: null, characters.bry.exposed: false}}

- name: Dropping the variant from the table leaves nothing behind
  variants: *on
  given: *hunted
  steps:
    - {move: set, path: variants, value: [], expect: {score.alert: null, score.noticed: [], score.areas: {}}}
