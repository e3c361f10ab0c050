numbers:
  restricted_heat: 2
