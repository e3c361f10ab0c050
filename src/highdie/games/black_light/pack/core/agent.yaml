numbers:
  stress_boxes: 6
  trauma_boxes: 4
  healing_segments: 4
  lesser_harm_slots: 2
  moderate_harm_slots: 2
  severe_harm_slots: 1
  limited_ticks: 1
  standard_ticks: 2
  great_ticks: 3
  extreme_ticks: 5
  skill_cap: 2
  bag_slots: 6
  starting_points: 8
  starting_talents: 3
  starting_equipment: 3
  starting_stress: 1
  starting_burdens: 1
  void_per_talent: 1
  push_stress: 1
  assist_stress: 1
  feat_stress: 1
  gold_per_token: 1
  goal_tokens: 3
  drive_cache: 50
  lost_at_void: 6
  home_stress: 1
  clue_names: false

skills:
  athletics: {}
  bureaucracy: {}
  computers: {}
  firearms: {}
  hand-to-hand-combat: {}
  history: {}
  influence: {}
  medicine: {}
  rigging: {}
  sciences: {}
  streetwise: {}
  survey: {}
  theology: {}
  vehicle-ops: {}
  wilderness: {}
  zoology: {}

talents:
  battlefrenzy: {play: offered, modifiers: [{to: grit_push, offered: true, when: {roll: push}}]}
  bodyguard: {play: offered, modifiers: [{to: effect, offered: true, when: {roll: action, skill: survey}}]}
  herculean: {play: offered, modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]}
  savage: {play: offered, modifiers: [{to: dice, offered: true, when: {roll: action, skill: influence}}]}
  gunslinger: {play: offered, modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]}
  hunter: {play: offered, modifiers: [{to: dice, offered: true, when: {roll: action}}]}
  hard-to-kill: {play: automatic, modifiers: [{to: harm_relief}]}
  wrencher: {play: offered, modifiers: [{to: grit_push, offered: true, when: {roll: push}}]}
  physicker: {play: offered, modifiers: [{to: grit_push, offered: true, when: {roll: push}}, {to: teammates_healing}]}
  icebreaker: {play: offered, modifiers: [{to: grit_push, offered: true, when: {roll: push}}]}

panics:
  cool: {least: 1}
  twitch: {least: 7, stress: 1, allies_stress: 1}
  shaken: {least: 8, shaken: true}
  freakout: {least: 9, clears_stress: true, allies_panic: true}
  diminished: {least: 10, loses_skill: true}
  trauma: {least: 11, trauma: true, clears_stress: true, allies_stress: 1}

traumas: {cold: {}, haunted: {}, obsessed: {}, paranoid: {}, reckless: {}, soft: {}, unstable: {}, vicious: {}}
kit: {smartphone: {}, flashlight: {}, cash: {}}
stress_triggers: {automatic-fire: {}, helplessness: {}, unsettling-scene: {}}
panic_triggers: {black-one: {}, companion-panics: {}, companion-killed: {}, helplessness: {}, unnatural: {}, horror: {}}
bargains: {collateral: {}, separated: {}, attention: {}, sacrifice: {}, betrayal: {}}
principles: {be-curious: {}, play-to-win: {}, play-to-lose: {}}
