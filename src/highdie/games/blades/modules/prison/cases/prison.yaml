- name: A prisoner can be convicted again, and serves the longer sentence
  given: {crew: {tier: 1, wanted: 3}, characters: {ash: {}}}
  steps:
    - {move: incarceration, prisoner: ash, faces: [4]}
    - {move: incarceration, prisoner: ash, faces: [2], expect: {result.sentence: 2, crew.wanted: 1, characters.ash.sentence: 3, characters.ash.trauma_count: 1}}

- name: Time well served wins a claim and a friend
  given: {crew: {wanted: 3, upgrades: {prison-contacts: 1}}, factions: {rats: {}}, characters: {ash: {}}}
  steps:
    - {move: take_prison_claim, kind: hardcase, refused: not_won}
    - {move: incarceration, prisoner: ash, faces: [6], expect: {result.sentence: 3, characters.ash.away: prison, crew.rep: 0}}
    - {move: take_prison_claim, kind: turf, refused: not_allied}
    - {move: take_prison_claim, kind: tavern, expect: {crew.claims.k2.allied: true}}
    - {move: befriend_inside, faction: rats, expect: {factions.rats.status: 1, aftermath.prompts: {}}}
    - {move: release, character: ash, expect: {characters.ash.away: null}}
    - {move: release, character: ash, refused: not_in_prison}

- name: Prison claims add dice, shorten the sentence and keep trauma away, even without a lair
  given:
    characters: {ash: {}}
    crew:
      wanted: 2
      lair_lost: true
      claims: {a: {kind: guard-payoff}, b: {kind: guard-payoff}, c: {kind: parole-influence}, d: {kind: cell-block-control}}
  steps:
    - {move: incarceration, prisoner: ash, faces: [1, 2], expect: {result.dice: 2, result.sentence: 1, characters.ash.trauma_count: 0}}

- name: Only the lightest sentence can be a beating
  given: {crew: {wanted: 1, heat: 4}, characters: {ash: {}}}
  steps:
    - {move: incarceration, prisoner: ash, beating: true, refused: sentence_too_long}
    - {move: set, path: crew.wanted, value: 0}
    - {move: incarceration, prisoner: ash, beating: true, expect: {characters.ash.harm_levels: [3], characters.ash.away: null, crew.heat: 0}}
