- name: A living cohort starts with a condition, and those who are away need none
  variants: &on [code-black]
  given:
    characters: {ash: {}, bry: {absent: true}, cor: {in_prison: true}}
    crew: {cohorts: {spies: {types: [rooks]}, late: {harm: 4}}}
  steps:
    - {move: engagement, plan: stealth, faces: [4]}
    - {move: assign_conditions, noticed: [ash], refused: unassigned}
    - {move: assign_conditions, noticed: [ash], exposed: [spies], expect: {score.exposed: [spies]}}

- name: A cohort is Noticed at once even while Hidden, and a protector may resist for it
  variants: *on
  given: &hidden
    phase: score
    score: {alert: hidden}
    characters: &scoundrels {ash: {actions: {prowl: 1}}}
    crew: &crew {tier: 1, cohorts: {spies: {types: [skulks]}}}
  steps:
    - {move: cohort_roll, cohort: spies, faces: [6], expect: {score.noticed: []}}
    - {move: cohort_roll, cohort: spies, faces: [5], expect: {score.noticed: [spies]}}
    - {move: protect, character: ash, teammate: spies, expect: {score.noticed: [], score.nearly_noticed: [ash]}}
    - {move: resist, character: ash, attribute: prowess, faces: [6], expect: {score.noticed: [], score.nearly_noticed: []}}
    - {move: protect, character: ash, teammate: spies, refused: no_consequence}
    - {move: notice, character: spies, expect: {score.noticed: [spies]}}

- name: A cohort gains and sheds conditions in the same order, and keeps the alert from easing
  variants: *on
  given: {phase: score, score: {alert: suspect}, characters: *scoundrels, crew: *crew}
  steps:
    - {move: cohort_roll, cohort: spies, expose: true, faces: [4], expect: {result.effect: great, score.exposed: [spies], score.noticed: [spies]}}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}
    - {move: cohort_roll, cohort: spies, approach: stealth_attack, odds: {result.effect: {zero: 1}}}
    - {move: cohort_roll, cohort: spies, aim: remove_noticed, refused: exposed}
    - {move: cohort_roll, cohort: spies, aim: remove_exposed, faces: [6], expect: {score.exposed: []}}
    - {move: cohort_roll, cohort: spies, aim: remove_noticed, faces: [4], expect: {score.noticed: []}}
    - {move: cohort_roll, cohort: spies, aim: ease_alert, faces: [6], expect: {score.alert: hidden}}

- name: A loud cohort is hunted in its own area, and takes severe harm at once
  variants: *on
  given: *hidden
  steps:
    - {move: open_area, id: yard, name: The yard, members: [spies]}
    - {move: cohort_roll, cohort: spies, approach: loud, faces: [6], expect: {score.areas.yard.alert: hunted, score.alert: hidden, score.targets: [spies]}}
    - {move: cohort_roll, cohort: spies, faces: [6], expect: {result.effect: limited}}
    - {move: hostiles_attack, character: spies, expect: {crew.cohorts.spies.harm: 3, score.prompts: {}}}
    - {move: hostiles_attack, character: spies, expect: {crew.cohorts.spies.harm: 4, score.targets: []}}

- name: A Leader's armor takes a level off the hostiles' attack
  variants: *on
  given: {phase: score, score: {alert: hunted, exposed: [spies]}, characters: {ash: {abilities: [leader]}}, crew: *crew}
  steps:
    - {move: hostiles_attack, character: spies, armor: ash, expect: {crew.cohorts.spies.harm: 2}}

- name: A cohort shares a group's result, and its withdrawal
  variants: *on
  given: *hidden
  steps:
    - move: group_action
      leader: ash
      members: [ash]
      cohorts: {spies: ""}
      action: prowl
      expose: true
      faces: {ash: [2], spies: [5]}
      expect: {score.exposed: [ash, spies], score.noticed: [spies], score.nearly_noticed: [ash]}
    - {move: withdraw, character: ash, expect: {score.noticed: [], score.nearly_noticed: []}}

- name: Outside Code Black a cohort's roll draws no notice
  variants: *on
  given: {crew: *crew}
  steps:
    - {move: cohort_roll, cohort: spies, faces: [4], expect: {result.effect: standard, score.noticed: []}}
    - {move: cohort_roll, cohort: spies, expose: true, refused: not_tracking}
