options:
  restricted_heat: {name: Heat for a restricted asset, group: downtime-rules}

topics:
  reduce-heat:
    chapter: downtime
    name: Reducing heat
    text: Say how you throw the law off the scent, and roll that action to clear some of the crew's heat.
    rule: >-
      A roll of {bad_faces} clears {limited_ticks}, {partial_faces} clears {standard_ticks}, {full_faces} clears
      {great_ticks} and a critical {extreme_ticks}. It never lowers the wanted level.
    see: heat raise
    explains: forms/reduce_heat

paragraphs:
  asset.heat-downtime: A restricted asset, such as a poison or a bomb, brings {restricted_heat} heat.
