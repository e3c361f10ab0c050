ready_made:
  maud: {name: Maud Harrack, alias: Anvil, text: A dock brawler who goes through doors.}
  corvin: {name: Corvin Slake, alias: Latch, text: A roof-runner with a feel for locks.}
  lisbet: {name: Lisbet Orrery, alias: Velvet, text: A liar who is welcome in every house.}
  osk: {name: Osk Tennerley, alias: Wick, text: A failed scholar to whom the dead still talk.}
