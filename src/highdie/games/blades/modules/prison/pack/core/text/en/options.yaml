options:
  prison_rep: {name: Rep for a critical in prison, group: payoff-rules}
