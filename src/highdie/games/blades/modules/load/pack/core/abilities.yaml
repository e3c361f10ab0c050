abilities:
  battleborn:
    mode: offered
    modifiers:
      - {to: special_push, when: {roll: [action, feat]}}
      - {to: special_reduce, when: {consequence: harm}, words: against}
  focused:
    mode: offered
    modifiers:
      - {to: special_push, when: {roll: [action, feat, gathering, project]}}
      - {to: special_avoid, words: against}
  fortitude:
    mode: offered
    modifiers: [{to: special_push}, {to: special_avoid, words: against}]
  mastermind:
    mode: offered
    modifiers:
      - {to: special_push, when: {gather: true}}
      - {to: special_push, when: {roll: [project, invent]}}
      - {to: special_protect, words: against}
  mule:
    mode: automatic
    modifiers: [{to: load_limit, amount: 2}]
  shadow:
    mode: offered
    modifiers:
      - {to: special_push, when: {roll: [action, feat, gathering, project, reduce_heat]}}
      - {to: special_avoid, words: against}
  subterfuge:
    mode: offered
    modifiers:
      - {to: special_push, when: {roll: [action, feat, gathering, project, reduce_heat]}}
      - {to: special_avoid, words: against}
  warded:
    mode: offered
    modifiers: [{to: special_push}, {to: special_resist, words: against}]
