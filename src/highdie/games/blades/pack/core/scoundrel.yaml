numbers:
  stress_boxes: 9
  trauma_boxes: 4
  healing_segments: 4
  attribute_xp: 6
  playbook_xp: 8
  action_dots: 4
  action_cap: 3
  lesser_harm_slots: 2
  moderate_harm_slots: 2
  severe_harm_slots: 1
  push_stress: 2
  assist_stress: 1
  resistance_stress: 6
  limited_ticks: 1
  standard_ticks: 2
  great_ticks: 3
  extreme_ticks: 5
  resistance_avoids: false
  xp_carries_over: true

attributes: {insight: {}, prowess: {}, resolve: {}}

actions:
  hunt: {attribute: insight}
  study: {attribute: insight}
  survey: {attribute: insight}
  tinker: {attribute: insight}
  finesse: {attribute: prowess}
  prowl: {attribute: prowess}
  skirmish: {attribute: prowess}
  wreck: {attribute: prowess}
  attune: {attribute: resolve}
  command: {attribute: resolve}
  consort: {attribute: resolve}
  sway: {attribute: resolve}

traumas: {cold: {}, haunted: {}, obsessed: {}, paranoid: {}, reckless: {}, soft: {}, unstable: {}, vicious: {}}

loads:
  light: {limit: 3}
  normal: {limit: 5}
  heavy: {limit: 6}
  encumbered: {limit: 9}
