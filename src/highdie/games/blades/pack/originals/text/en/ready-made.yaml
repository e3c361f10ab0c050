ready_made:
  maud:
    name: Maud Harrack
    alias: Anvil
    text: A dock brawler who goes through doors.
    look: Broad, broken-nosed, in a docker's jersey
    heritage: River folk
    heritage_detail: Five generations on the coal barges
    background_detail: A docker, blacklisted after the strike
    vice_detail: Her dead brother's four children
    purveyor: Aunt Sorrel in Candlemakers' Yard
  corvin:
    name: Corvin Slake
    alias: Latch
    text: A roof-runner with a feel for locks.
    look: Thin, restless, in soot-grey wool
    heritage: Old city stock
    heritage_detail: Left on a doorstep, and soon over the wall
    background_detail: A sweep's boy who was sent down the richer chimneys
    vice_detail: Pigeon races
    purveyor: Old Pask on the coal barge
  lisbet:
    name: Lisbet Orrery
    alias: Velvet
    text: A liar who is welcome in every house.
    look: Poised, amused, in last year's best silk
    heritage: Exiles from over the sea
    heritage_detail: Courtiers of a court that no longer exists
    background_detail: She has sold the family title three times
    vice_detail: Gloves, never worn twice
    purveyor: Madam Isk at the Blue Shutter
  osk:
    name: Osk Tennerley
    alias: Wick
    text: A failed scholar to whom the dead still talk.
    look: Stooped, sleepless, in a scholar's frayed gown
    heritage: Hill clans
    heritage_detail: Shepherds who sold the flock to school him
    background_detail: Expelled for citing a dead man, in person
    vice_detail: Lending his body to ghosts for an evening
    purveyor: The Deacon in the flooded crypt
