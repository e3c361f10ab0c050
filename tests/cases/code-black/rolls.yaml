- name: The alert sets position, whatever the roll asks for
  variants: &on [code-black]
  given: &hidden
    phase: score
    score: {plan: stealth, alert: hidden}
    characters: &crew {ash: {actions: {prowl: 1}}, bry: {actions: {prowl: 1}}, cor: {actions: {prowl: 2}}}
    clocks: {vault: {size: 8}}
  steps:
    - {move: action, character: ash, action: prowl, position: desperate, faces: [6], expect: {result.position: controlled, characters.ash.xp.prowess: 0}}
    - {move: worsen_alert}
    - {move: action, character: ash, action: prowl, position: controlled, faces: [6], expect: {result.position: risky}}
    - {move: worsen_alert}
    - {move: action, character: ash, action: prowl, faces: [6], expect: {result.position: desperate, characters.ash.xp.prowess: 1}}
    - {move: worsen_alert, refused: already_hunted}

- name: Hidden, withdrawing gives up the ticks along with being Noticed
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, clock: vault, faces: [4], expect: {clocks.vault.filled: 2, score.nearly_noticed: [ash], score.noticed: []}}
    - {move: withdraw, character: ash, expect: {clocks.vault.filled: 0, score.nearly_noticed: []}}

- name: An unanswered Noticed stays open, and accepting one settles them all
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, faces: [4]}
    - {move: action, character: ash, action: prowl, faces: [1], expect: {score.noticed: []}}
    - {move: accept, character: ash, expect: {score.noticed: [ash], score.nearly_noticed: []}}

- name: Resisting avoids being Noticed whole, and keeps the action
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, clock: vault, faces: [5]}
    - {move: resist, character: ash, attribute: prowess, avoid: false, faces: [1], expect: {score.noticed: [], score.nearly_noticed: [], clocks.vault.filled: 2}}

- name: It is too late to resist once the alert has worsened
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, faces: [5]}
    - {move: worsen_alert}
    - {move: resist, character: ash, attribute: prowess, refused: cannot_resist_noticed}

- name: Worn armor passes over being Noticed, and still meets harm
  variants: *on
  given: {phase: score, score: {alert: hidden}, characters: {ash: {load: heavy}}}
  steps:
    - {move: action, character: ash, action: prowl, faces: [5, 5]}
    - {move: armor, character: ash, refused: armor_hides_nothing}
    - {move: consequence, character: ash, kind: harm}
    - {move: armor, character: ash, expect: {result.level: 0, score.nearly_noticed: [ash]}}

- name: Special armor resists being Noticed only when a roll could
  variants: *on
  given: {phase: score, score: {alert: hidden, exposed: [bry]}, characters: {ash: {abilities: [shadow]}, bry: {abilities: [shadow]}}}
  steps:
    - {move: action, character: ash, action: prowl, faces: [5, 5]}
    - {move: armor, character: ash, kind: special, expect: {score.nearly_noticed: [], score.noticed: []}}
    - {move: action, character: bry, action: prowl, faces: [5, 5]}
    - {move: armor, character: bry, kind: special, refused: cannot_resist_noticed}

- name: Someone Exposed can still withdraw, and stays Exposed
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, expose: true, faces: [4], expect: {result.effect: great}}
    - {move: withdraw, character: ash, expect: {score.exposed: [ash], score.nearly_noticed: []}}
    - {move: action, character: ash, action: prowl, expose: true, faces: [6], expect: {result.effect: great}}

- name: Leaving cover needs no roll
  variants: *on
  given: *hidden
  steps:
    - {move: expose, character: ash, expect: {characters.ash.exposed: true}}
    - {move: expose, character: ash, refused: already_exposed}
    - {move: action, character: ash, action: prowl, faces: [6], expect: {result.effect: great}}
    - {move: action, character: bry, action: prowl, faces: [6], expect: {result.effect: standard}}

- name: Each level's cost in effect, by approach
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, approach: stealth_attack, faces: [6], expect: {result.effect: standard}}
    - {move: set_alert, alert: suspect}
    - {move: action, character: ash, action: prowl, faces: [6], expect: {result.effect: standard}}
    - {move: action, character: cor, action: prowl, approach: stealth_attack, faces: [6, 6], expect: {result.effect: standard}}
    - {move: set_alert, alert: hunted}
    - {move: action, character: bry, action: prowl, setup: effect, faces: [6], expect: {result.effect: limited}}
    # The setup's +1 and the hunt's single -1.
    - {move: action, character: ash, action: prowl, approach: stealth_attack, follow: bry, faces: [6], expect: {result.effect: standard, result.position: desperate}}
    - {move: action, character: ash, action: prowl, approach: loud, faces: [6], expect: {result.effect: standard}}

- name: A Noticed scoundrel's stealth attack ticks nothing, and other actions are as usual
  variants: *on
  given: {phase: score, score: {alert: hidden, noticed: [cor], exposed: [cor]}, characters: *crew, clocks: {vault: {}}}
  steps:
    - {move: action, character: cor, action: prowl, approach: stealth_attack, effect: extreme, clock: vault, odds: {result.effect: {zero: 1}, clocks.vault.filled: {0: 1}}}
    - {move: action, character: cor, action: prowl, faces: [6, 1], expect: {result.effect: great}}

- name: A loud action is rolled at the level before it, and cannot be taken back or over
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, approach: loud, odds: {score.alert: {hunted: 1}, characters.ash.noticed: {true: 1}}}
    - {move: action, character: ash, action: prowl, approach: loud, faces: [2], expect: {result.position: controlled, characters.ash.xp.prowess: 0, score.nearly_noticed: [], score.prompts: {}}}
    - {move: protect, character: bry, teammate: ash, noticed: true, refused: too_late}
    - {move: withdraw, character: ash, expect: {score.alert: hunted, score.noticed: [ash]}}

- name: Shedding Noticed works on 4 or more, and the GM may still add a consequence
  variants: *on
  given: {phase: score, score: {alert: suspect, noticed: [ash]}, characters: *crew}
  steps:
    - {move: action, character: bry, action: prowl, aim: remove_noticed, refused: nothing_to_shed}
    - {move: action, character: ash, action: prowl, aim: remove_noticed, approach: loud, refused: aim_needs_stealth}
    - {move: action, character: ash, action: prowl, aim: remove_noticed, expose: true, refused: aim_needs_cover}
    - {move: action, character: ash, action: prowl, aim: remove_noticed, odds: {characters.ash.noticed: {true: 1/2, false: 1/2}}}
    - {move: action, character: ash, action: prowl, aim: remove_noticed, faces: [5], expect: {score.noticed: [], score.prompts: {}}}
    - {move: consequence, character: ash, kind: harm}
    - {move: accept, character: ash, expect: {characters.ash.harm_levels: [2]}}

- name: Shedding Exposed on a 4 or 5 brings Noticed as usual
  variants: *on
  given: {phase: score, score: {alert: suspect, exposed: [ash, bry]}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, aim: remove_exposed, faces: [3], expect: {score.exposed: [ash, bry], score.noticed: [ash]}}
    - {move: action, character: bry, action: prowl, aim: remove_exposed, faces: [4], expect: {score.exposed: [ash], score.noticed: [ash, bry]}}

- name: Hidden, one who has just found cover can resist
  variants: *on
  given: &in_the_open {phase: score, score: {alert: hidden, exposed: [ash], noticed: [bry]}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, aim: remove_exposed, faces: [4]}
    - {move: resist, character: ash, attribute: prowess, faces: [6], expect: {score.exposed: [], score.noticed: [bry]}}

- name: Withdrawing gives back what the roll shed
  variants: *on
  given: *in_the_open
  steps:
    - {move: action, character: ash, action: prowl, aim: remove_exposed, faces: [4], expect: {score.exposed: []}}
    - {move: action, character: bry, action: prowl, aim: remove_noticed, faces: [4], expect: {score.noticed: []}}
    - {move: withdraw, character: ash, expect: {score.exposed: [ash], score.noticed: []}}
    - {move: withdraw, character: bry, expect: {score.noticed: [bry]}}

- name: Easing the alert on a 4 or 5 brings Noticed at the new level
  variants: *on
  given: &suspect {phase: score, score: {alert: suspect}, characters: *crew}
  steps:
    - {move: action, character: ash, action: prowl, aim: ease_alert, odds: {score.alert: {hidden: 1/2, suspect: 1/2}, characters.ash.noticed: {true: 1/2, false: 1/2}}}
    - {move: action, character: ash, action: prowl, aim: ease_alert, faces: [4], expect: {score.alert: hidden, score.nearly_noticed: [ash]}}
    - {move: withdraw, character: ash, refused: cannot_withdraw}
    - {move: resist, character: ash, attribute: prowess, faces: [6], expect: {score.nearly_noticed: []}}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: already_hidden}

- name: A teammate's condition keeps the alert from easing
  variants: *on
  given: *suspect
  steps:
    - {move: set_condition, character: bry, condition: exposed}
    - {move: action, character: ash, action: prowl, aim: ease_alert, refused: still_in_sight}
    - {move: set_condition, character: bry, condition: exposed, held: false}
    - {move: action, character: ash, action: prowl, aim: ease_alert, faces: [6], expect: {score.alert: hidden}}

- name: The GM's notice can be resisted only while Hidden
  variants: *on
  given: *hidden
  steps:
    - {move: notice, character: ash, text: A dog barks, expect: {score.noticed: [], score.nearly_noticed: [ash]}}
    - {move: resist, character: ash, attribute: prowess, faces: [5], expect: {score.nearly_noticed: [], characters.ash.stress: 1}}
    - {move: worsen_alert}
    - {move: notice, character: ash, expect: {score.noticed: [ash]}}
    - {move: notice, character: ash, refused: already_noticed}

- name: A worse position is a worse alert
  variants: *on
  given: *suspect
  steps:
    - {move: action, character: ash, action: prowl, faces: [4]}
    - {move: consequence, character: ash, kind: worse_position}
    - {move: accept, character: ash, expect: {score.alert: hunted}}

- name: A trade moves one roll's level and leaves the alert
  variants: *on
  given: *hidden
  steps:
    - {move: action, character: ash, action: prowl, trade: effect, faces: [5], expect: {result.position: risky, result.effect: great, score.noticed: [ash], score.alert: hidden}}

- name: A flashback's roll can be Noticed like any other
  variants: *on
  given: *suspect
  steps:
    - {move: flashback, character: ash, stress: 1, text: Bribed the porter, expect: {score.noticed: []}}
    - {move: action, character: ash, action: prowl, faces: [4], expect: {score.noticed: [ash]}}
