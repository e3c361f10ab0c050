ideas:
  vice-bargains: {of: bargain}
  vice-complications: {of: complication}
