"""How the simulator plays Blades: a round is a score with its payoff and downtime."""
