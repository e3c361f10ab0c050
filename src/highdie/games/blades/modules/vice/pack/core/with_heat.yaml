overindulgences:
  attract-trouble: {entanglement: true}
  brag: {heat: 2}
