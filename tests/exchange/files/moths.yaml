specVersion: 0.4.0
id: moths
packs: [{id: fitd-crew, version: 0.3.0}]
homebrew:
  defaultLanguage: en
  content:
    - id: crew-types.lamplighters
      type: crewType
      fields:
        upgrades: [fitd-crew:upgrades.hardened]
        startingUpgrades: [upgrades.lair.vault, fitd-crew:upgrades.training.personal]
        startingCohort: rovers
    - {id: factions.eels, type: faction, fields: {tier: 3, hold: weak}}
    - {id: factions.guild, type: faction, fields: {tier: 5, hold: strong}}
    - {id: claims.toll, type: claim, fields: {turf: true, payoffCoin: 2, payoffTargets: high-class}}
  i18n:
    en:
      crew-types.lamplighters.name: Lamplighters
      factions.eels.name: The Eels
      factions.guild.name: Wick Guild
      claims.toll.name: Toll Bridge
values:
  fitd-crew:tier: 2
  fitd-crew:hold: strong
  fitd-crew:rep.current: 12
  fitd-crew:coin.current: 7
  fitd-crew:lair: A dry cistern
  fitd-crew:lair.lost: false
  fitd-crew:upgrades.lair.vault: 1
  fitd-crew:upgrades.training.personal: 1
  fitd-crew:upgrades.rigging: 1
choices:
  crew-type:
    - option: homebrew:crew-types.lamplighters
      choices:
        special-ability: [{option: fitd-crew:crew-abilities.deadly}]
        operation: [{option: fitd-crew:operations.show-of-force}]
  rigging: [{option: tools}, {option: gear}]
features:
  - {id: gang, item: fitd-crew:cohorts.gang, state: {extraGangType: rovers}}
  - id: doc
    item: fitd-crew:cohorts.expert
    state: {label: Old Pim, expertType: Surgeon, harm: 2}
    choices: {flaws: [{option: fitd-crew:cohort-traits.unreliable}]}
  - {id: homebrew-factions-eels, item: homebrew:factions.eels, state: {status: -3}}
  - {id: watch, item: fitd-crew:factions.faction, state: {label: Night Watch, tier: 1, weakHold: true}}
  - {id: drops, item: fitd-crew:claims.covert-drops, state: {faction: watch, allied: true}}
  - {id: toll, item: homebrew:claims.toll}
  - {id: ida, item: fitd-crew:contacts.contact, state: {label: Ida, favorite: true}}
