options:
  war_heat: {name: Heat for being at war, group: payoff-rules}

paragraphs:
  war.heat-factions: Each score brings {war_heat} more heat while you are at war.
  heat.heat-factions: At war a score brings {war_heat} more.
