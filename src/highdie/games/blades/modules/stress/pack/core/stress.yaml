numbers:
  stress_boxes: 9
  trauma_boxes: 4
  push_stress: 2
  assist_stress: 1
  resistance_stress: 6
  resistance_avoids: false

traumas: {cold: {}, haunted: {}, obsessed: {}, paranoid: {}, reckless: {}, soft: {}, unstable: {}, vicious: {}}
