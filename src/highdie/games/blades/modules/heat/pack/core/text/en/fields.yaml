fields:
  crew.heat: crew's heat
  crew.wanted: wanted level
