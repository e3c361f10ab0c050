numbers:
  crew_xp: 8
  advance_stash: 2

crew_xp_triggers:
  trade: {from_type: true}
  station: {}
  reputation: {}
  nature: {}
