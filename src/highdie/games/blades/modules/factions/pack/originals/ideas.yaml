ideas:
  faction-bargains: {of: bargain}
  faction-complications: {of: complication}
