upgrades:
  training-insight:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: insight}}, {to: teacher, amount: 3, when: {track: insight}}]
  training-prowess:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: prowess}}, {to: teacher, amount: 3, when: {track: prowess}}]
  training-resolve:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: resolve}}, {to: teacher, amount: 3, when: {track: resolve}}]
  training-playbook:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: playbook}}, {to: teacher, amount: 3, when: {track: playbook}}]
  mastery:
    group: training
    boxes: 4
    mode: automatic
    modifiers: [{to: action_cap}, {to: teacher, amount: 4}]
