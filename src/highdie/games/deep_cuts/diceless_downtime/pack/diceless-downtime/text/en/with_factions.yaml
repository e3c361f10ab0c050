options:
  status_coin: {name: Coin for a status, text: Times the faction's tier, group: fallout-rules}
  shielding_tier: {name: Lowest tier of a friend who takes heat off, group: fallout-rules}

paragraphs:
  payoff.crew-factions: One more status with a faction costs {status_coin} coin for each of its tiers, as far as +2.
  reduce-heat.friends: First, each faction of tier {shielding_tier} or more at status +2 or better clears 1.
