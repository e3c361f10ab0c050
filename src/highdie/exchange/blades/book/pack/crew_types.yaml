# An import takes each map from its files. These say which claim a translated square is.
crew_types:
  assassins:
    operations: [accident, disappearance, murder, ransom]
    map:
      - [{claim: training-rooms}, {claim: vice-den}, {claim: fixer}, {claim: informants}, {claim: hagfish-farm}]
      - [{claim: victim-trophies}, {claim: turf}, {claim: null}, {claim: turf}, {claim: cover-operation}]
      - [{claim: protection-racket}, {claim: infirmary}, {claim: envoy}, {claim: cover-identities}, {claim: city-records}]
  bravos:
    operations: [battle, extortion, sabotage, smash-and-grab]
    starting_upgrades: {training-prowess: 1}
    starting_gang: thugs
    map:
      - [{claim: barracks}, {claim: turf}, {claim: terrorized-citizens}, {claim: informants}, {claim: protection-racket}]
      - [{claim: fighting-pits}, {claim: turf}, {claim: null}, {claim: turf}, {claim: turf}]
      - [{claim: infirmary}, {claim: bluecoat-intimidation}, {claim: street-fence}, {claim: warehouses}, {claim: bluecoat-confederates}]
  cult:
    operations: [acquisition, augury, consecration, sacrifice]
    map:
      - [{claim: cloister}, {claim: vice-den}, {claim: offertory}, {claim: ancient-obelisk}, {claim: ancient-tower}]
      - [{claim: turf}, {claim: turf}, {claim: null}, {claim: turf}, {claim: turf}]
      - [{claim: spirit-well}, {claim: ancient-gate}, {claim: sanctuary}, {claim: sacred-nexus}, {claim: ancient-altar}]
  hawkers:
    operations: [sale, supply, show-of-force, socialize]
    map:
      - [{claim: turf}, {claim: personal-clothier}, {claim: local-graft}, {claim: lookouts}, {claim: informants}]
      - [{claim: turf}, {claim: turf}, {claim: null}, {claim: turf}, {claim: luxury-venue}]
      - [{claim: foreign-market}, {claim: vice-den}, {claim: surplus-cache}, {claim: cover-operation}, {claim: hawkers-cover-identities}]
  shadows:
    operations: [burglary, espionage, robbery, sabotage]
    map:
      - [{claim: interrogation-chamber}, {claim: turf}, {claim: loyal-fence}, {claim: gambling-den}, {claim: tavern}]
      - [{claim: drug-den}, {claim: informants}, {claim: null}, {claim: turf}, {claim: lookouts}]
      - [{claim: hagfish-farm}, {claim: infirmary}, {claim: covert-drop}, {claim: turf}, {claim: secret-pathways}]
  smugglers:
    operations: [arcane-weird, arms, contraband, passengers]
    starting_upgrades: {vehicle: 1}
    map:
      - [{claim: turf}, {claim: side-business}, {claim: luxury-fence}, {claim: vice-den}, {claim: tavern}]
      - [{claim: ancient-gate}, {claim: turf}, {claim: null}, {claim: turf}, {claim: turf}]
      - [{claim: secret-routes}, {claim: informants}, {claim: fleet}, {claim: cover-operation}, {claim: warehouses}]
