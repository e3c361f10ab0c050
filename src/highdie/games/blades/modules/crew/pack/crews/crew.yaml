suggestions:
  crew-names: {of: crew_name}
  lairs: {of: lair}
  hunting-grounds: {of: grounds}

crew_types:
  resurrectionists:
    abilities: [anointed, death-veil, no-traces, pack-rats, fiends, patron, deadly]
    operations: [acquisition, disappearance, consecration, supply]
    contacts: [sexton-pell, doctor-anhalt, widow-cray, coroner-ibb, medium-lisle]
    upgrades: [rigging, elite-adepts, elite-sappers, underground-maps-and-passkeys, hardened]
    starting_upgrades: {carriage-house: 1, training-resolve: 1}
    map:
      - - {claim: ancient-tower, right: true, down: true}
        - {claim: turf, right: true}
        - {claim: infirmary, down: true}
        - {claim: offertory, right: true}
        - {claim: victim-trophies, down: true}
      - - {claim: secret-pathways, right: true}
        - {claim: turf, right: true, down: true}
        - {claim: null, right: true, down: true}
        - {claim: turf, right: true, down: true}
        - {claim: ancient-altar}
      - - {claim: cover-operation, right: true}
        - {claim: informants}
        - {claim: warehouses, right: true}
        - {claim: turf, right: true}
        - {claim: surplus-cache}
  underminers:
    abilities: [second-story, synchronized, forged-in-the-fire, pack-rats, all-hands, war-dogs, no-traces]
    operations: [burglary, sabotage, robbery, accident]
    contacts: [surveyor-quill, powderman-dray, ratcatcher-nim, assessor-voll, forewoman-hask]
    upgrades: [rigging, elite-sappers, elite-skulks, underground-maps-and-passkeys, composed]
    starting_upgrades: {workshop: 1}
    starting_gang: sappers
    map:
      - - {claim: city-records, right: true}
        - {claim: turf, down: true}
        - {claim: loyal-fence, right: true, down: true}
        - {claim: turf, right: true}
        - {claim: covert-drop}
      - - {claim: training-rooms, right: true, down: true}
        - {claim: secret-pathways, right: true}
        - {claim: null, right: true, down: true}
        - {claim: warehouses, right: true}
        - {claim: turf, down: true}
      - - {claim: infirmary}
        - {claim: turf, right: true}
        - {claim: tavern, right: true}
        - {claim: lookouts}
        - {claim: side-business}
  muckrakers:
    abilities: [high-society, accord, patron, just-passing-through, no-traces, all-hands, synchronized]
    operations: [espionage, extortion, socialize, sale]
    contacts: [maid-tansy, censor-obrecht, newsboy-fitch, barrister-sloe, hostess-marrow]
    upgrades: [rigging, elite-rooks, elite-skulks, prison-contacts, composed]
    starting_upgrades: {quality-documents: 1, training-insight: 1}
    map:
      - - {claim: envoy, right: true}
        - {claim: luxury-venue, right: true, down: true}
        - {claim: turf}
        - {claim: covert-drop, right: true, down: true}
        - {claim: city-records}
      - - {claim: turf, right: true}
        - {claim: informants, right: true}
        - {claim: null, right: true, down: true}
        - {claim: cover-identities, right: true}
        - {claim: turf, down: true}
      - - {claim: local-graft, right: true}
        - {claim: tavern, right: true}
        - {claim: turf, right: true}
        - {claim: protection-racket}
        - {claim: interrogation-chamber}
  wreckers:
    abilities: [war-dogs, deadly, predators, fiends, just-passing-through, forged-in-the-fire, accord]
    operations: [robbery, contraband, ransom, battle]
    contacts: [keeper-orla, tidewaiter-bunce, chandler-wick, diver-sabe, pilot-garrow]
    upgrades: [rigging, elite-rovers, elite-thugs, camouflage, hardened]
    starting_upgrades: {boat-house: 1}
    starting_gang: rovers
    map:
      - - {claim: lookouts, right: true, down: true}
        - {claim: turf, right: true}
        - {claim: terrorized-citizens, right: true, down: true}
        - {claim: fighting-pits}
        - {claim: turf, down: true}
      - - {claim: street-fence, right: true}
        - {claim: warehouses, right: true, down: true}
        - {claim: null, right: true, down: true}
        - {claim: turf, right: true, down: true}
        - {claim: vice-den}
      - - {claim: fixer, right: true}
        - {claim: turf}
        - {claim: tavern, right: true}
        - {claim: training-rooms, right: true}
        - {claim: loyal-fence}

crew_contacts:
  sexton-pell: {}
  doctor-anhalt: {}
  widow-cray: {}
  coroner-ibb: {}
  medium-lisle: {}
  surveyor-quill: {}
  powderman-dray: {}
  ratcatcher-nim: {}
  assessor-voll: {}
  forewoman-hask: {}
  maid-tansy: {}
  censor-obrecht: {}
  newsboy-fitch: {}
  barrister-sloe: {}
  hostess-marrow: {}
  keeper-orla: {}
  tidewaiter-bunce: {}
  chandler-wick: {}
  diver-sabe: {}
  pilot-garrow: {}
