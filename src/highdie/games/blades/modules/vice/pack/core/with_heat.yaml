overindulgences:
  attract-trouble: {entanglement: true}
  brag: {do: [{add: crew.heat, by: 2}]}
