crew_abilities:
  fiends:
    name: Fiends
    text: Every wanted level counts as turf.
