items:
  armor: {name: Armor, text: Takes one level off a consequence.}
  heavy-armor: {name: Heavy armor, text: "Worn over armor, it takes off one level more."}
