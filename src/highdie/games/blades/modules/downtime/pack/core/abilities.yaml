abilities:
  a-little-something-on-the-side:
    mode: automatic
    triggers: [{after: phase, when: {left: downtime}, do: [{add: me.stash, by: 2}]}]
  analyst:
    mode: offered
    modifiers: [{to: project_ticks, amount: 2}]
  calculating:
    mode: offered
    modifiers: [{to: activities}]
  connected:
    mode: automatic
    modifiers: [{to: result_level, when: {roll: [acquire_asset, reduce_heat]}}]
