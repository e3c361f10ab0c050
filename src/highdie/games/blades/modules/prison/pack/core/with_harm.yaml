numbers:
  beating_harm: 3
