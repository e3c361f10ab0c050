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
