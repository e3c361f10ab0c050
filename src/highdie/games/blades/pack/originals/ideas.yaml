ideas:
  plain-bargains: {of: bargain}
  clock-bargains: {of: bargain, price: tick, amount: 2}
  plain-complications: {of: complication}
  whole-names: {of: name}
  strangers: {of: stranger}
  trades: {of: trade}
  quirks: {of: quirk}
  clients: {of: client}
  targets: {of: target}
  scores: {of: prep}
  twists: {of: twist}
