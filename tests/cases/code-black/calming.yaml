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

- name: A trauma from before the score takes nobody out, whenever it is named
  variants: *on
  given: {characters: *crew}
  steps:
    - {move: mark_stress, character: bry}
    - {move: engagement, plan: stealth, faces: [2]}
    - {move: assign_conditions, noticed: [bry], absent: [ash]}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}
    - {move: take_trauma, character: bry, condition: cold}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}

- name: A roll brings a scoundrel back into action, even before the trauma is named
  variants: *on
  given: *seen
  steps:
    - {move: mark_stress, character: bry}
    - {move: action, character: bry, action: prowl, faces: [6]}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}
    - {move: take_trauma, character: bry, condition: cold}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}

- name: A push that brings a trauma takes the scoundrel out after that roll
  variants: *on
  given: *seen
  steps:
    - {move: action, character: bry, action: prowl, push: [die], faces: [6, 2]}
    - {move: action, character: ash, action: prowl, aim: ease_alert, faces: [6], expect: {score.alert: hidden}}

- name: A broken cohort that fights on under a Leader is in action
  variants: *on
  given:
    phase: score
    score: {alert: suspect}
    crew: {tier: 2, cohorts: {rats: {types: [thugs], harm: 3}}}
    characters: {ash: {actions: {prowl: 1}, abilities: [leader]}}
  steps:
    - {move: cohort_roll, cohort: rats, commander: ash, faces: [4], expect: {score.noticed: [rats]}}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}

- name: Hunters who have a clock are eliminated when it is full
  variants: *on
  given: {<<: *hunted, clocks: {hunters: {size: 4}}}
  steps:
    - {<<: &attack {move: action, character: ash, action: prowl, aim: eliminate_hunters, approach: loud, faces: [4]}, clock: hunters, expect: {score.alert: hunted}}
    - {<<: *attack, clock: hunters, expect: {clocks.hunters.filled: 4, score.alert: suspect}}
    - {move: consequence, character: ash, kind: reduced_effect}
    - {move: accept, character: ash, expect: {clocks.hunters.filled: 3, score.alert: hunted}}
    - {move: grant_effect, character: ash, effect: standard, expect: {score.alert: suspect}}

- name: A cohort must fill the hunters' clock too
  variants: *on
  given: {<<: *hunted, clocks: {hunters: {size: 4}}, crew: {tier: 1, cohorts: {rats: {types: [thugs]}}}}
  steps:
    - {<<: &raid {move: cohort_roll, cohort: rats, aim: eliminate_hunters, approach: loud, clock: hunters, faces: [6]}, expect: {score.alert: hunted}}
    - {<<: *raid, expect: {score.alert: suspect}}

- name: The odds do not tell how full the hunters' secret clock is
  variants: *on
  given: {<<: *hunted, clocks: {hunters: {size: 4, filled: 3, secret: true}}}
  steps:
    - {move: action, character: ash, action: prowl, aim: eliminate_hunters, approach: loud, clock: hunters, odds: {score.alert: {hunted: 1}}}

- name: A roll that is left with zero effect eliminated nobody, unless the alert has moved on
  variants: *on
  given: *hunted
  steps:
    - {<<: *attack, expect: {score.alert: suspect}}
    - {move: grant_effect, character: ash, effect: zero, expect: {score.alert: hunted}}
    - {<<: *attack, expect: {score.alert: suspect}}
    - {move: set_alert, alert: hidden}
    - {move: grant_effect, character: ash, effect: zero, expect: {score.alert: hidden}}

- name: Withdrawing from a roll that calmed things gives up the calm
  variants: *on
  given: {phase: score, score: {alert: suspect}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, aim: ease_alert, trade: position, faces: [4], expect: {score.alert: hidden}}
    - {move: withdraw, character: ash, expect: {score.alert: suspect}}
