ideas:
  heat-bargains: {of: bargain, price: heat}
  hunted-complications: {of: complication, needs: [hunted]}
