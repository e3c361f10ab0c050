option_groups:
  crew-rules: The crew
  payoff-rules:
    name: Payoff and heat
    name_without_heat: Payoff

options:
  crew_coin_boxes: {name: Coin that the crew can hold, text: Before any vault, group: money-rules}
  starting_coin: {name: Coin to start with, group: crew-rules}
  starting_boxes: {name: Upgrade boxes that come with the type, text: A crew with no type picks them, group: crew-rules}
  chosen_boxes: {name: Upgrade boxes picked at the start, group: crew-rules}
  advance_boxes:
    name: Upgrade boxes for an advance
    group: crew-rules
    name_without_advancement: Upgrade boxes gained at a time
  top_tier: {name: Highest tier, group: crew-rules}
  coin_per_tier: {name: Coin for a new tier, text: Times that tier, group: crew-rules}
  rep_boxes: {name: Rep boxes, group: crew-rules}
  score_rep: {name: Rep for a score, text: Against a target of the crew's own tier, group: payoff-rules}
  tithe_coin: {name: Coin for the boss's tithe, text: Plus the crew's tier, group: payoff-rules}
