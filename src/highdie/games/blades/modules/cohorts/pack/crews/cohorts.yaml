# A new gang type is an entry, its words, and an upgrade that makes it elite.
gang_types:
  sappers: {}

upgrades:
  elite-sappers:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: sappers}}]
