abilities:
  tough-as-nails:
    mode: automatic
    modifiers: [{to: harm_relief}]
  vigorous:
    mode: automatic
    modifiers:
      - {to: healing_segments, amount: -1}
      - {to: dice, when: {roll: recover, untreated: false}}
