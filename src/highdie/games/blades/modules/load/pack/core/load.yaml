loads:
  light: {limit: 3}
  normal: {limit: 5}
  heavy: {limit: 6}
  encumbered: {limit: 9}

item_kinds: {documents: {}, gear: {}, implements: {}, supplies: {}, tools: {}, weapons: {}}
