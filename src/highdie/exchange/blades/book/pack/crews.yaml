crew_abilities:
  blood-brothers:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: cohort}}]
  bound-in-darkness: {mode: offered}
  chosen:
    mode: offered
    modifiers: [{to: bonus_dot, amount: 3, when: {action: [attune, study, sway]}}]
  conviction:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {roll: action}}
      - {to: no_overindulgence, offered: true, when: {roll: vice}, words: worship}
  crew-veteran:
    mode: automatic
    modifiers: [{to: other_abilities}]
  dangerous:
    mode: offered
    modifiers: [{to: bonus_dot, amount: 3, when: {action: [hunt, skirmish, wreck]}}]
  door-kickers:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: assault}}]
  emberdeath: {mode: offered}
  everyone-steals:
    mode: offered
    modifiers: [{to: bonus_dot, amount: 3, when: {action: [prowl, finesse, tinker]}}]
  good-stuff: {mode: offered}
  hooked:
    mode: automatic
    modifiers:
      - {to: dice, when: {roll: cohort, gang_type: [adepts, rooks, rovers, skulks, thugs], flaw: [savage, unreliable, wild]}}
  leverage:
    mode: automatic
    triggers: [{after: payoff, if: result.rep > 0, do: [{add: crew.rep}]}]
  like-part-of-the-family: {mode: offered}
  reavers:
    mode: offered
    modifiers: [{to: effect, offered: true, when: {roll: [action, cohort]}}]
  renegades:
    mode: offered
    modifiers: [{to: bonus_dot, amount: 3, when: {action: [finesse, prowl, skirmish]}}]
  sealed-in-blood:
    mode: offered
    modifiers: [{to: ritual_stress, amount: -3, offered: true, when: {roll: ritual}}]
  silver-tongues:
    mode: offered
    modifiers: [{to: bonus_dot, amount: 3, when: {action: [command, consort, sway]}}]
  slippery:
    mode: automatic
    modifiers: [{to: dice, when: {roll: reduce_heat}}]
  vipers:
    mode: offered
    modifiers: [{to: result_level, offered: true, when: {roll: [acquire_asset, craft]}}]
  zealotry:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: cohort}}]

moves:
  whisper_to_the_cult:
    for: [bound-in-darkness]
    pay: {me.stress: 1}
  burn_spirit:
    for: [emberdeath]
    pay: {me.stress: 3}
  product_quality:
    for: [good-stuff]
    dice: crew.tier + 2
  vehicle_quality:
    for: [like-part-of-the-family]
    dice: crew.tier + 1
  move_the_barge:
    for: [barge]
    activity: true

upgrades:
  assassin-rigging:
    mode: automatic
    modifiers: [{to: free_load, amount: 2, when: {item_kind: [weapons, gear]}}]
  bravos-rigging:
    mode: automatic
    modifiers: [{to: free_load, amount: 2, when: {item_kind: [weapons, armor]}}]
  cult-rigging:
    mode: automatic
    modifiers: [{to: free_load, amount: 2, when: {item_kind: [documents, implements]}}]
  hawker-rigging:
    mode: automatic
    modifiers: [{to: free_items}]
  thief-rigging:
    mode: automatic
    modifiers: [{to: free_load, amount: 2, when: {item_kind: [tools, gear]}}]
  barge: {mode: offered}
  ordained:
    boxes: 3
    mode: automatic
    modifiers: [{to: trauma_boxes}]
  ritual-sanctum-in-lair:
    mode: automatic
    modifiers: [{to: quality, when: {roll: craft, craft: arcane}}]
  steady:
    boxes: 3
    mode: automatic
    modifiers: [{to: stress_boxes}]
  vehicle: {boxes: 2}

operations: {arcane-weird: {}, augury: {}, smash-and-grab: {}}
