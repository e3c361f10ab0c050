"""What follows a score, from the payoff to the end of downtime."""
