entanglements:
  gang-trouble:
    ways:
      forfeit_rep: {do: [{add: crew.rep, by: -1 - crew.tier}]}
      make_example: {}
      face_reprisals: {brings: reprisals}
