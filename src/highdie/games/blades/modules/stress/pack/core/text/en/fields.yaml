fields:
  characters.stress: {name: stress, up: "{who} marks {n} stress", down: "{who} clears {n} stress"}
  characters.trauma: {name: trauma, set: "{who} takes the trauma {value}", cleared: "{who} is rid of the trauma {value}"}
