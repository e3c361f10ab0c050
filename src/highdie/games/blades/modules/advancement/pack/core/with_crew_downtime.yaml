upgrades:
  training-insight:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: insight}}]
  training-prowess:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: prowess}}]
  training-resolve:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: resolve}}]
  training-playbook:
    group: training
    mode: automatic
    modifiers: [{to: training_xp, when: {track: playbook}}]
