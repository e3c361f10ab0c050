numbers:
  seizure_anger: 2
  seizure_favor: 1

crew_abilities:
  accord:
    mode: automatic
    modifiers: [{to: ally_turf, amount: 3}]
