playbooks:
  ghost:
    random: false
    innate: [ghost-form]
    traumas: [chaotic, destructive, furious, obsessive, territorial, savage]
  hull:
    random: false
    innate: [automaton]
    traumas: [clanking, leaking, fixated, smoking, sparking, unstable]
  vampire:
    random: false
    innate: [undead]
    traumas: [cold, haunted, obsessed, paranoid, ruthless, secretive, unstable, vicious]

traumas:
  chaotic: {common: false}
  clanking: {common: false}
  destructive: {common: false}
  fixated: {common: false}
  furious: {common: false}
  leaking: {common: false}
  obsessive: {common: false}
  ruthless: {common: false}
  savage: {common: false}
  secretive: {common: false}
  smoking: {common: false}
  sparking: {common: false}
  territorial: {common: false}

abilities:
  ghost-form:
    mode: automatic
    modifiers: [{to: no_vice}]
  dissipate: {mode: offered}
  manifest: {mode: offered}
  poltergeist: {mode: offered}

  automaton:
    mode: automatic
    modifiers: [{to: stress_boxes}, {to: no_vice}, {to: free_load, amount: 2, when: {item_kind: armor}}]
  compartments:
    mode: automatic
    modifiers: [{to: load_limit, amount: 2}]
  electroplasmic-projectors: {mode: offered}
  overcharge:
    mode: offered
    pay: {me.stress: 1}
    modifiers: [{to: effect, offered: true, when: {roll: action}}]

  undead:
    mode: automatic
    modifiers: [{to: stress_boxes, amount: 3}, {to: xp_boxes, amount: 2}, {to: undying}]
    triggers:
      # Only a trauma clears the track, and at some tables it comes past the last box.
      - {after: full, when: {track: stress}, if: excess >= 0 and me.stress == 0, do: [{say: overwhelmed}]}
      - {after: indulge_vice, do: [{add: me.healing, by: 4}]}
  arcane-sight: {mode: offered}
  dark-talent:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: resistance}}]
  dark-talent-insight:
    mode: automatic
    modifiers:
      - {to: dice, when: {roll: resistance, attribute: insight}}
      - {to: top_rating, amount: 5, when: {action: [hunt, study, survey, tinker]}}
  dark-talent-prowess:
    mode: automatic
    modifiers:
      - {to: dice, when: {roll: resistance, attribute: prowess}}
      - {to: top_rating, amount: 5, when: {action: [finesse, prowl, skirmish, wreck]}}
  dark-talent-resolve:
    mode: automatic
    modifiers:
      - {to: dice, when: {roll: resistance, attribute: resolve}}
      - {to: top_rating, amount: 5, when: {action: [attune, command, consort, sway]}}
  sinister-guile:
    mode: offered
    modifiers:
      - {to: activities}
      - {to: dice, offered: true, when: {roll: [acquire_asset, craft, invent, project, recover, reduce_heat, ritual, vice]}}
  terrible-power:
    mode: offered
    pay: {me.stress: 1}
    modifiers: [{to: effect, offered: true, when: {roll: action}}]
  void-in-the-echo: {mode: offered}

lists:
  functions: {sheet: character, for: [automaton], rows: 3}
  frame: {sheet: character, for: [automaton]}
  strictures: {sheet: character, for: [undead], rows: 5}

moves:
  consume_essence:
    for: [ghost-form]
    activity: true
    do: [{add: me.stress, by: 0 - me.stress // 2}]
  defy_spiritbane:
    for: [ghost-form]
    pay: {me.stress: 2}
  disperse:
    for: [dissipate]
    inputs: {features: {most: 5}}
    pay: {me.stress: 1 + features}
  appear:
    for: [manifest]
    pay: {me.stress: 1}
  haunt:
    for: [poltergeist]
    inputs: {drain: {least: 1, most: 6}}
    pay: {me.stress: drain}

  recharge:
    for: [automaton]
    activity: true
    do: [{add: me.stress, by: -5}]
  discharge:
    for: [electroplasmic-projectors]
    inputs: {magnitude: {least: 1, most: 6}}
    pay: {me.stress: magnitude}
  strain_frame:
    for: [overcharge]
    pay: {me.stress: 1}

  arcane_sight:
    for: [arcane-sight]
    pay: {me.stress: 1}
  terrible_power:
    for: [terrible-power]
    pay: {me.stress: 1}
  avert_eyes:
    for: [void-in-the-echo]
    pay: {me.stress: 2}
