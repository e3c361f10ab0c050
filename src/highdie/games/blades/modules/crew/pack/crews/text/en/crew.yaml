suggestions:
  crew-names:
    words: >-
      The Late Callers, The Umbrella Club, The Third Shift, The Bad Pennies, The Low Water Company, The Magpie Society,
      The Unpaid, The Candle Ends, The Poor Relations, The Back Stairs, The Wet Matches, The Friday Widows
  lairs:
    words: >-
      A drained bathhouse, The loft of a bankrupt ropeworks, A barge stuck in the mud, The room behind a stopped clock,
      A condemned puppet theatre, The cellar of a burnt chapel, A toll house on a closed road, An empty ice store
  hunting-grounds:
    words: >-
      The pawnshop arcade, The streets behind the fever hospital, The coal wharves, The old cattle market,
      The lawyers' terraces, The lanes under the viaduct, The ferry steps, The dyers' yards

crew_types:
  resurrectionists:
    name: Resurrectionists
    text: Grave robbers who sell the dead, and what the dead knew.
    trigger: You acquired or sold a body, a relic or a dead person's secret.
    question: Who buys from you, and what do you refuse to dig up?
  underminers:
    name: Underminers
    text: Tunnellers and powder hands who come in through the floor.
    trigger: You breached, sabotaged or emptied somewhere that was thought safe.
    question: What did you build for the city before it stopped paying you?
  muckrakers:
    name: Muckrakers
    text: Printers of scandal, paid as often for silence as for news.
    trigger: You uncovered, sold or buried someone's secret.
    question: Which story would you print at any price?
  wreckers:
    name: Wreckers
    text: False lights on the water, and boats ready for whatever washes in.
    trigger: You took a cargo, or moved one past those who were watching for it.
    question: What do you do about survivors?

crew_contacts:
  sexton-pell: Pell, a sexton
  doctor-anhalt: Anhalt, an anatomist
  widow-cray: Cray, a hired mourner
  coroner-ibb: Ibb, a coroner
  medium-lisle: Lisle, a medium
  surveyor-quill: Quill, a surveyor
  powderman-dray: Dray, a powder merchant
  ratcatcher-nim: Nim, a rat-catcher
  assessor-voll: Voll, an insurance assessor
  forewoman-hask: Hask, a pit forewoman
  maid-tansy: Tansy, a lady's maid
  censor-obrecht: Obrecht, a censor
  newsboy-fitch: Fitch, a news crier
  barrister-sloe: Sloe, a libel lawyer
  hostess-marrow: Marrow, a salon hostess
  keeper-orla: Orla, a lighthouse keeper
  tidewaiter-bunce: Bunce, a customs officer
  chandler-wick: Wick, a ship's chandler
  diver-sabe: Sabe, a salvage diver
  pilot-garrow: Garrow, a harbor pilot
