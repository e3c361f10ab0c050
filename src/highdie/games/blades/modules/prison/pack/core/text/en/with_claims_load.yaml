claims:
  smuggling:
    name: Smuggling
    text: A prisoner has 2 more load, in items or coin.
