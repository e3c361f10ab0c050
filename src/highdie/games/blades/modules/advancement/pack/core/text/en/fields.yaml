fields:
  characters.own_trigger: xp trigger
  characters.xp: {name: "{key} xp", up: "{who} marks {n} {key} xp", down: "{who}'s {key} xp track goes back"}
