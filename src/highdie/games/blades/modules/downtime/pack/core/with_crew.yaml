crew_abilities:
  pack-rats:
    mode: automatic
    modifiers: [{to: dice, when: {roll: acquire_asset}}]

upgrades:
  hidden-lair:
    group: lair
    mode: automatic
    modifiers: [{to: movable_lair}]
