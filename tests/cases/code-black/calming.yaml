- name: Nobody calms things before the starting conditions are given out
  variants: &on [code-black]
  given: {characters: &crew {ash: {actions: {prowl: 1}}, bry: {actions: {prowl: 1}, stress: 8}}}
  steps:
    - {move: engagement, plan: stealth, faces: [2]}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: conditions_due}
    - {move: assign_conditions, noticed: [ash], absent: [bry]}
    - {move: action, character: ash, action: prowl, aim: remove_noticed, faces: [6]}
    - {move: action, character: ash, action: prowl, aim: ease_alert, faces: [6], expect: {score.alert: hidden}}

- name: A scoundrel whom a trauma has taken out does not block calming, until they act again
  variants: *on
  given: &seen {phase: score, score: {alert: suspect, noticed: [bry]}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}
    - {move: mark_stress, character: bry}
    - {move: action, character: ash, action: prowl, aim: ease_alert, odds: {score.alert: {hidden: 1/2, suspect: 1/2}}}
    - {move: take_trauma, character: bry, condition: cold}
    - {move: action, character: ash, action: prowl, aim: ease_alert, odds: {score.alert: {hidden: 1/2, suspect: 1/2}}}
    - {move: action, character: bry, action: prowl, aim: ease_alert, refused: still_in_sight}
    - {move: action, character: bry, action: prowl, faces: [6]}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}

- name: Neither does a broken cohort
  variants: *on
  given: {phase: score, score: {alert: suspect, exposed: [rats]}, crew: {cohorts: {rats: {harm: 3}}}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, aim: ease_alert, faces: [6], expect: {score.alert: hidden}}

- name: A roll can eliminate the hunters, and then nobody is left to hear its noise
  variants: *on
  given: &hunted {phase: score, score: {alert: hunted}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, aim: eliminate_hunters, refused: aim_needs_attack}
    - {move: action, character: ash, action: prowl, aim: eliminate_hunters, approach: stealth_attack, refused: needs_setup}
    - {move: action, character: ash, action: prowl, aim: eliminate_hunters, approach: loud, faces: [3], expect: {score.alert: hunted}}
    - move: action
      character: ash
      action: prowl
      aim: eliminate_hunters
      approach: loud
      faces: [4]
      expect: {result.position: desperate, score.alert: suspect, score.noticed: [ash], score.prompts: {}}
    - {move: action, character: ash, action: prowl, aim: eliminate_hunters, approach: loud, refused: not_hunted}

- name: An ambush eliminates the hunters unseen, but not from someone who is Noticed
  variants: *on
  given: {phase: score, score: {alert: hunted, noticed: [bry]}, characters: {<<: *crew, cor: {actions: {prowl: 1}}}}
  steps:
    - {move: action, character: cor, action: prowl, setup: effect, faces: [6]}
    - move: action
      character: bry
      action: prowl
      follow: cor
      aim: eliminate_hunters
      approach: stealth_attack
      odds: {score.alert: {hunted: 1}}
    - move: action
      character: ash
      action: prowl
      follow: cor
      aim: eliminate_hunters
      approach: stealth_attack
      faces: [6]
      expect: {score.alert: suspect, score.noticed: [bry]}

- name: Turning to what follows the score ends the alert
  variants: *on
  given: *seen
  steps:
    - {move: go_to_step, step: payoff, expect: {score.alert: null, score.noticed: []}}
