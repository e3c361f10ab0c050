fields:
  characters.harm:
    name: harm
    set: "{who} now has level {level} harm: {value}"
    cleared: "{who} no longer has level {level} harm: {value}"
  characters.healing: {name: healing, up: "{who}'s healing clock ticks up", down: "{who}'s healing clock goes back"}
