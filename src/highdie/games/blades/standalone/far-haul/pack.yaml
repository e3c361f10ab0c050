id: far-haul
name: Far Haul
version: 2.0.0
standalone: true
credit: Written for highdie.
licence: MIT
needs: [core]
without: [heat, claims, cohorts, rituals]
replaces: [attributes, actions, abilities, contacts, plans, operations, crew_abilities, upgrades, crew_contacts, crafts]

numbers:
  healing_segments: 6
  top_tier: 3
  crew_xp: 8
  upkeep_share: 4
  repair_coin: 1
