fields:
  crew.own_map: claim map
