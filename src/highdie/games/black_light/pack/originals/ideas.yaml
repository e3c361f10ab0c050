ideas:
  plain-bargains: {of: bargain}
  clock-bargains: {of: bargain, price: tick, amount: 2}
  stress-bargains: {of: bargain, price: stress}
  plain-complications: {of: complication}
  whole-names: {of: name}
  strangers: {of: stranger}
  trades: {of: trade}
  quirks: {of: quirk}
  targets: {of: target}
  incursions: {of: prep}
  twists: {of: twist}
