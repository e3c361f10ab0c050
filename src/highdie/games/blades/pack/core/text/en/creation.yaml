creation_steps:
  playbook: {name: Playbook, text: "What the underworld knows you for. It gives three dots, your abilities and a way to earn xp."}
  heritage: {name: Heritage, text: Where your family comes from. Add a line about the life they led.}
  background: {name: Background, text: What you did before the crew. Add a line about how it ended.}
  dots: {name: Action dots, text: "Each dot is a die. Put one where your heritage points, one for your background and the rest anywhere."}
  ability: {name: Special ability, text: "One way in which you bend the rules. If in doubt, take the first."}
  contacts: {name: Friend and rival, text: "One person who would stand by you, and one who would like to see you fall."}
  name: {name: Name and look, text: "What you are called, at home and on the street, and what people see."}

contacts:
  apothecary: An apothecary
  archivist: An archivist
  beggar: A beggar
  bounty-hunter: A bounty hunter
  city-clerk: A city clerk
  gang-leader: A gang leader
  inspector: An inspector
  locksmith: A locksmith
  noble: A noble
  priestess: A priestess
  spy: A spy
  tavern-owner: A tavern owner
