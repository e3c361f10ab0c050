ideas:
  harm-bargains: {of: bargain, price: harm}
