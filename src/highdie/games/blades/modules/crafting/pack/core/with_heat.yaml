drawbacks:
  conspicuous: {heat: 1}
