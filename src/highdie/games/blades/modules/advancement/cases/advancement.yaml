# Coin, stash, retirement and the xp review.

- name: Coin stops at four, must be there to be paid, and excess stash is lost
  given: {characters: {ash: {coin: 3, stash: 39}}}
  steps:
    - {move: mark_coin, character: ash, amount: 2, refused: too_much_coin}
    - {move: mark_coin, character: ash, amount: -4, refused: cannot_pay}
    - {move: draw_stash, character: ash, coin: 2, refused: too_much_coin}
    - {move: stash_coin, character: ash, coin: 3, expect: {characters.ash.stash: 40, characters.ash.coin: 0, characters.ash.lifestyle: 4}}
    - {move: draw_stash, character: ash, coin: 4, expect: {characters.ash.stash: 32, characters.ash.coin: 4}}
    - {move: draw_stash, character: ash, coin: 17, refused: cannot_pay}

- name: Stash sets the retirement, and the GM can bring a scoundrel back
  given: {characters: {a: {stash: 10}, b: {stash: 11}, c: {stash: 39}, d: {stash: 40}}}
  steps:
    - expect: {characters.a.retirement: poor-soul, characters.b.retirement: meager, characters.c.retirement: modest, characters.d.retirement: fine}
    - {move: retire, character: a}
    - {move: action, character: a, action: hunt, refused: retired}
    - {move: begin_xp_review, expect: {characters.a.prompts: {}}}
    - {move: restore, character: a, expect: {characters.a.retired: false}}
    - {move: restore, character: a, refused: in_play}

- name: Each trigger gives up to two xp, on any tracks
  given: {characters: {ash: {}}}
  steps:
    - {move: begin_xp_review, expect: {characters.ash.prompts.p1.prompt: xp_review}}
    - {move: review_xp, character: ash, marks: [{trigger: beliefs, xp: 2}, {trigger: beliefs, track: insight}], refused: too_much_xp}
    - move: review_xp
      character: ash
      marks: [{trigger: playbook, xp: 2}, {trigger: beliefs}, {trigger: beliefs, track: insight}, {trigger: struggle, xp: 0}]
      expect: {result.xp: 4, characters.ash.xp.playbook: 3, characters.ash.xp.insight: 1, characters.ash.prompts: {}}

- name: An action stops at three dots unless the GM allows a fourth
  given: {characters: {ash: {actions: {hunt: 3}}}}
  steps:
    - {move: mark_xp, character: ash, track: insight, amount: 6}
    - {move: advance, character: ash, action: hunt, refused: rating_capped}
    - {move: advance, character: ash, action: hunt, anyway: true, expect: {characters.ash.actions.hunt: 4, characters.ash.prompts: {}}}

- name: Outside downtime an activity is a flashback
  given: {phase: score, crew: {coin: 1}, characters: {ash: {}}}
  steps:
    - {move: train, character: ash, track: insight, refused: no_activities}
    - {move: train, character: ash, track: insight, pay: coin, refused: cannot_pay}
    - {move: train, character: ash, track: insight, pay: rep, refused: cannot_pay}
    - {move: train, character: ash, track: insight, pay: crew_coin, expect: {crew.coin: 0, phase: score}}
    - {move: begin_downtime}
    - {move: train, character: ash, track: insight, pay: coin, expect: {characters.ash.activities_left: 1}}

- name: Each Training upgrade doubles its own track
  given:
    phase: downtime
    crew: {rep: 2, upgrades: {training-insight: 1, training-prowess: 1, training-resolve: 1, training-playbook: 1}}
    characters: {ash: {}}
  steps:
    - {move: train, character: ash, track: insight, expect: {result.xp: 2}}
    - {move: train, character: ash, track: prowess, expect: {result.xp: 2}}
    - {move: train, character: ash, track: resolve, pay: rep, expect: {result.xp: 2}}
    - {move: train, character: ash, track: playbook, pay: rep, expect: {result.xp: 2}}

- name: The sixth desperate roll in an attribute buys a dot under it
  given: {characters: {ash: {xp: {resolve: 5}}}}
  steps:
    - {move: advance, character: ash, action: sway, refused: no_advance}
    - {move: action, character: ash, action: attune, position: desperate, faces: [1, 1], expect: {characters.ash.xp.resolve: 0}}
    - {move: advance, character: ash, action: hunt, refused: no_advance}
    - {move: advance, character: ash, action: sway, expect: {characters.ash.actions.sway: 1}}
