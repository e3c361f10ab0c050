options:
  heat_boxes: {name: Heat boxes, group: crew-rules}
  wanted_boxes: {name: Wanted levels, group: crew-rules}
  high_profile_heat: {name: Heat for a high-profile target, group: payoff-rules}
  hostile_turf_heat: {name: Heat for hostile turf, group: payoff-rules}
  killing_heat: {name: Heat for killing, group: payoff-rules}
