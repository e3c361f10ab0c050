parties:
  grounds: The faction that holds your hunting grounds
  helped: The faction that helped with an upgrade
  harmed: The faction that lost by an upgrade
  friend: A faction that likes your contact
  enemy: A faction that dislikes your contact

clocks: {patience: The boss's patience}

options:
  patience_segments: {name: Segments on the boss's patience, group: payoff-rules}

paragraphs:
  tier.crew-factions: Each faction has a tier too, which can be higher than a crew's.
  crew.crew-factions: >-
    Its hunting grounds, its upgrades and its favorite contact make its first friends and foes among the factions.
  grounds.crew-factions: >-
    Some faction already runs the district. A new crew pays it 1 coin to be left alone, or 2 to gain a status, or pays
    nothing and loses one.
  payoff.crew-factions: >-
    Each tithe that you skip ticks a clock of {patience_segments} segments, and you lose a status with the boss when it
    fills.
