numbers: {war_heat: 2}
