fields:
  crew.name: crew's name
  crew.crew_type: crew's type
  crew.reputation: crew's reputation
  crew.lair: lair
  crew.lair_lost: {name: lair lost, set: The crew loses its lair, cleared: The crew has a lair again}
  crew.hunting_grounds:
    name: hunting grounds
    set: "The crew's hunting grounds are now {value}"
    cleared: "The crew's hunting grounds are no longer {old}"
  crew.operations: crew's favored operations
  crew.contacts: crew's contacts
  crew.favorite: crew's favorite contact
  crew.tier: crew's tier
  crew.hold: crew's hold
  crew.rep: {name: rep, up: "The crew gains {n} rep", down: "The crew gives up {n} rep"}
  crew.coin: {name: crew's coin, up: "The crew gains {n} coin", down: "The crew parts with {n} coin"}
  crew.loot: {name: loot, up: "The loot grows by {n} coin", down: "The loot shrinks by {n} coin"}
  crew.abilities: {name: crew's abilities, set: "The crew learns {value}", cleared: "The crew no longer has {value}"}
  crew.upgrades: {name: "{key}", up: "The crew marks the upgrade {key}", down: "The crew clears the upgrade {key}"}
  crew.own_abilities: crew's written-in abilities
  crew.own_upgrades: crew's upgrades
