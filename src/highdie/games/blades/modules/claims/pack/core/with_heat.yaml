crew_abilities:
  fiends:
    mode: automatic
    modifiers: [{to: wanted_turf}]
