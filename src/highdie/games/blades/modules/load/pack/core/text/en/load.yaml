loads:
  light: {name: Light, text: "Quick, and lost in any crowd."}
  normal: {name: Normal, text: Plainly up to something.}
  heavy: {name: Heavy, text: "Slow, and dressed for a raid."}
  encumbered: {name: Encumbered, text: Able to shuffle along and no more.}

armor: {armor: armor, heavy: heavy armor, special: special armor}

item_kinds: {documents: Documents, gear: Gear, implements: Implements, supplies: Supplies, tools: Tools, weapons: Weapons}
