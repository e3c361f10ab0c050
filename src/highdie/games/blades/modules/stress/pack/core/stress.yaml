numbers:
  stress_boxes: 9
  trauma_boxes: 4
  push_stress: 2
  assist_stress: 1
  resistance_stress: 6
  resistance_avoids: false

traumas: {cold: {}, haunted: {}, obsessed: {}, paranoid: {}, reckless: {}, soft: {}, unstable: {}, vicious: {}}

prices:
  push: {me.stress: numbers.push_stress}
  assist: {helper.stress: numbers.assist_stress}
  flashback: {me.stress: cost}
  lead: {me.stress: failures}

formulas:
  resistance_cost: -1 if critical else max(0, numbers.resistance_stress - highest)
  resistance_levels: 1
