# The house rules on the settings page: a line for each of the numbers.
option_groups:
  roll-rules: Rolls and effect
  harm-rules:
    name: Stress and harm
    name_without_stress: Harm
    name_without_harm: Stress
  growth-rules:
    name: Creation and advances
    name_without_advancement: Creation
  money-rules: Coin and stash

options:
  engagement_dice: {name: Engagement dice to start with, group: roll-rules}
  limited_ticks: {name: Ticks for limited effect, group: roll-rules}
  standard_ticks: {name: Ticks for standard effect, group: roll-rules}
  great_ticks: {name: Ticks for great effect, group: roll-rules}
  extreme_ticks: {name: Ticks for extreme effect, group: roll-rules}
  die_sides: {name: Sides on a die, group: roll-rules}
  partial_face: {name: Lowest face for a partial success, group: roll-rules}
  full_face: {name: Lowest face for a full success, text: Two such dice are a critical, group: roll-rules}

  starting_dots: {name: Action dots to start with, text: The playbook's are among them, group: growth-rules}
  starting_cap: {name: Highest starting rating, group: growth-rules}
  action_dots: {name: Dots beside each action, group: growth-rules}
  coin_boxes: {name: Coin that a scoundrel can hold, group: money-rules}
  stash_boxes: {name: Stash boxes, group: money-rules}
  stash_row: {name: Stash for each level of lifestyle, group: money-rules}
  stash_per_coin: {name: Stash to take out one coin, group: money-rules}
