ideas:
  stress-bargains: {of: bargain, price: stress}
