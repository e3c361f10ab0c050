overindulgences:
  attract-trouble: {name: Attract trouble, text: The crew faces one more entanglement.}
  brag: {name: Brag, text: "You talk, and the crew takes heat."}
