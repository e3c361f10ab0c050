abilities:
  a-little-something-on-the-side:
    mode: automatic
    modifiers: [{to: downtime_stash, amount: 2}]
  alchemist:
    mode: offered
    modifiers:
      - {to: result_level, when: {roll: [invent, craft], craft: alchemical}}
      - {to: result_level, offered: true, when: {roll: [project, invent, craft], craft: false}}
      - {to: designs, when: {craft: alchemical}}
  ambush:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: action}}]
  analyst:
    mode: offered
    modifiers: [{to: project_ticks, amount: 2}]
  arcane-fighter:
    mode: offered
    modifiers: [{to: potency, offered: true, when: {roll: action}}]
  arcane-mind:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {gather: true, roll: [action, gathering]}}]
  artificer:
    mode: offered
    modifiers:
      - {to: result_level, when: {roll: [invent, craft], craft: spark-craft}}
      - {to: result_level, offered: true, when: {roll: [project, invent, craft], craft: false}}
      - {to: designs, when: {craft: spark-craft}}
  battleborn:
    mode: offered
    modifiers:
      - {to: special_push, when: {roll: [action, feat]}}
      - {to: special_reduce, when: {consequence: harm}, words: against}
  bodyguard:
    mode: offered
    modifiers:
      - {to: dice, when: {roll: resistance, protecting: true}}
      - {to: effect, offered: true, when: {gather: true, roll: [action, gathering]}}
  calculating:
    mode: offered
    modifiers: [{to: activities}]
  connected:
    mode: automatic
    modifiers: [{to: result_level, when: {roll: [acquire_asset, reduce_heat]}}]
  daredevil:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {roll: action, position: desperate}}
      - {to: later_resistance, amount: -1, offered: true, when: {roll: action, position: desperate}}
  devils-footsteps:
    mode: offered
    modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]
  expertise:
    mode: automatic
    modifiers: [{to: leader_stress_cap, amount: 1, chosen: action}]
  focused:
    mode: offered
    modifiers: [{to: special_push}, {to: special_avoid, words: against}]
  foresight:
    mode: offered
    modifiers:
      - {to: free_assist, offered: true, when: {roll: assist}}
      - {to: uses, amount: 2, offered: true, when: {roll: assist}}
  fortitude:
    mode: offered
    modifiers: [{to: special_push}, {to: special_avoid, words: against}]
  infiltrator:
    mode: offered
    modifiers: [{to: ignore_quality, offered: true, when: {roll: action}}]
  iron-will:
    mode: automatic
    modifiers: [{to: dice, when: {roll: resistance, attribute: resolve}}]
  leader:
    mode: offered
    modifiers:
      - {to: effect, when: {roll: cohort, combat: true}}
      - {to: effect, offered: true, when: {roll: cohort, combat: false}}
      - {to: cohort_armor}
      - {to: cohort_fights_on, when: {roll: cohort, combat: true}}
      - {to: cohort_fights_on, offered: true, when: {roll: cohort, combat: false}}
  like-looking-into-a-mirror: {mode: text}
  mastermind:
    mode: offered
    modifiers:
      - {to: special_push, when: {gather: true}}
      - {to: special_push, when: {roll: [project, invent]}}
      - {to: special_protect, words: against}
  mesmerism: {mode: text}
  mule:
    mode: automatic
    modifiers: [{to: load_limit, amount: 2}]
  not-to-be-trifled-with:
    mode: offered
    modifiers:
      - {to: feat, offered: true, when: {roll: [action, feat]}}
      - {to: ignore_scale, offered: true, when: {roll: action}}
  physicker:
    mode: automatic
    modifiers: [{to: treat_harm, when: {action: tinker}}]
  reflexes: {mode: text}
  ritual:
    mode: automatic
    modifiers: [{to: rituals}]
  rooks-gambit:
    mode: offered
    modifiers:
      - {to: best_rating, offered: true, when: {roll: [action, gathering, project, invent, craft, reduce_heat]}}
      - {to: stress, amount: 2, offered: true, when: {roll: [action, gathering, project, invent, craft, reduce_heat]}}
  saboteur: {mode: text}
  savage:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: command}}]
  scout:
    mode: offered
    modifiers:
      - {to: effect, offered: true, when: {gather: true, roll: [action, gathering]}}
      - {to: dice, offered: true, when: {gather: false, roll: [action, resistance]}, words: hiding}
  shadow:
    mode: offered
    modifiers: [{to: special_push}, {to: special_avoid, words: against}]
  sharpshooter:
    mode: offered
    modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]
  strange-methods:
    mode: offered
    modifiers:
      - {to: result_level, when: {roll: [invent, craft], craft: arcane}}
      - {to: result_level, offered: true, when: {roll: [project, invent, craft], craft: false}}
      - {to: designs, when: {craft: arcane}}
  subterfuge:
    mode: offered
    modifiers: [{to: special_push}, {to: special_avoid, words: against}]
  supernatural-ward: {mode: text}
  tough-as-nails:
    mode: automatic
    modifiers: [{to: harm_relief}]
  trust-in-me:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, craft, reduce_heat]}}]
  vengeful:
    mode: offered
    modifiers: [{to: xp_trigger, words: trigger}, {to: crew_xp, words: crew_trigger}]
  veteran:
    mode: automatic
    modifiers: [{to: other_abilities}]
  vigorous:
    mode: automatic
    modifiers:
      - {to: healing_segments, amount: -1}
      - {to: dice, when: {roll: recover, untreated: false}}
  warded:
    mode: offered
    modifiers: [{to: special_push}, {to: special_resist, words: against}]
  weaving-the-web:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {gather: true, roll: [action, gathering], action: consort}}
      - {to: dice, offered: true, when: {roll: engagement}, words: engagement}
