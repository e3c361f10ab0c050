claims:
  turf:
    name: Turf
    text: One less rep to develop.
  ancient-altar:
    name: Ancient Altar
    text: +1d to engage on an occult plan.
  ancient-tower:
    name: Ancient Tower
    text: +1d to Consort with arcane beings there.
    when: you are dealing with an arcane being at the tower
  city-records:
    name: City Records
    text: +1d to engage on a stealth plan.
  cover-identities:
    name: Cover Identities
    text: +1d to engage on a deception or social plan.
  covert-drop:
    name: Covert Drop
    also: Covert Drops
    text: Espionage and sabotage pay 2 more coin.
  envoy:
    name: Envoy
    text: High-class clients pay 2 more coin.
  fixer:
    name: Fixer
    text: Lower-class clients pay 2 more coin.
  informants:
    name: Informants
    text: +1d to gather information on a score.
    when: you are looking into a score
  interrogation-chamber:
    name: Interrogation Chamber
    text: +1d to Command or Sway there.
    when: you are in the chamber
  local-graft:
    name: Local Graft
    text: A show of force or socializing pays 2 more coin.
  lookouts:
    name: Lookouts
    text: Wherever the turf is yours, Hunt and Survey have +1d.
    when: you are on your own turf
  loyal-fence:
    name: Loyal Fence
    text: Burglary and robbery pay 2 more coin.
  luxury-venue:
    name: Luxury Venue
    text: +1d to Consort or Sway there.
    when: you are at the venue
  offertory:
    name: Offertory
    text: Acquisition, consecration and sacrifice pay 2 more coin.
  secret-pathways:
    name: Secret Pathways
    text: +1d to engage on a stealth plan.
  street-fence:
    name: Street Fence
    text: Lower-class targets yield 2 more coin.
  surplus-cache:
    name: Surplus Cache
    also: Surplus Caches
    text: Sale and supply pay 2 more coin.
  tavern:
    name: Tavern
    text: +1d to Consort or Sway there.
    when: you are at the tavern
  terrorized-citizens:
    name: Terrorized Citizens
    text: Battle and extortion pay 2 more coin.
  victim-trophies:
    name: Victim Trophies
    text: Each score brings 1 more rep.
