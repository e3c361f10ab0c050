numbers:
  war_heat: 1
