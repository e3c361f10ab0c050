options:
  resistance_avoids: {name: Resistance avoids a consequence, text: Otherwise it takes off one level}
  push_stress: {name: Stress to push yourself, group: roll-rules}
  assist_stress: {name: Stress to assist, group: roll-rules}
  resistance_stress: {name: Stress to resist, text: Less the highest die, group: roll-rules}
  stress_boxes: {name: Stress boxes, group: harm-rules}
  trauma_boxes: {name: Traumas that end a career, group: harm-rules}
