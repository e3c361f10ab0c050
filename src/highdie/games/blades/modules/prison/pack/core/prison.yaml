upgrades:
  prison-contacts:
    mode: automatic
    modifiers: [{to: prison_tier}]

numbers:
  prison_rep: 3
