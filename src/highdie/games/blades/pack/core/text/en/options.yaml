# The house rules on the settings page: a line for each of the numbers.
option_groups:
  roll-rules: Rolls and effect
  harm-rules: Stress and harm
  growth-rules: Creation and advances
  money-rules: Coin and stash
  crew-rules: The crew
  cohort-rules: Cohorts
  payoff-rules: Payoff and heat
  downtime-rules: Downtime

options:
  resistance_avoids: {name: Resistance avoids a consequence, text: Otherwise it takes off one level}
  xp_carries_over: {name: Excess xp carries over, text: Otherwise a full track starts again empty}

  push_stress: {name: Stress to push yourself, group: roll-rules}
  assist_stress: {name: Stress to assist, group: roll-rules}
  resistance_stress: {name: Stress to resist, text: Less the highest die, group: roll-rules}
  engagement_dice: {name: Engagement dice to start with, group: roll-rules}
  limited_ticks: {name: Ticks for limited effect, group: roll-rules}
  standard_ticks: {name: Ticks for standard effect, group: roll-rules}
  great_ticks: {name: Ticks for great effect, group: roll-rules}
  extreme_ticks: {name: Ticks for extreme effect, group: roll-rules}

  stress_boxes: {name: Stress boxes, group: harm-rules}
  trauma_boxes: {name: Traumas that end a career, group: harm-rules}
  healing_segments: {name: Segments on the healing clock, group: harm-rules}
  lesser_harm_slots: {name: Slots for level 1 harm, group: harm-rules}
  moderate_harm_slots: {name: Slots for level 2 harm, group: harm-rules}
  severe_harm_slots: {name: Slots for level 3 harm, group: harm-rules}

  starting_dots: {name: Action dots to start with, text: The playbook's are among them, group: growth-rules}
  starting_cap: {name: Highest starting rating, group: growth-rules}
  action_cap: {name: Highest rating, text: Until something raises it, group: growth-rules}
  action_dots: {name: Dots beside each action, group: growth-rules}
  attribute_xp: {name: Xp for an action dot, group: growth-rules}
  playbook_xp: {name: Xp for an ability, group: growth-rules}
  trigger_xp: {name: Most xp from one trigger, group: growth-rules}

  coin_boxes: {name: Coin that a scoundrel can hold, group: money-rules}
  stash_boxes: {name: Stash boxes, group: money-rules}
  stash_row: {name: Stash for each level of lifestyle, group: money-rules}
  stash_per_coin: {name: Stash to take out one coin, group: money-rules}
  crew_coin_boxes: {name: Coin that the crew can hold, text: Before any vault, group: money-rules}

  crew_xp: {name: Xp for a crew advance, text: Some sheets print 10, group: crew-rules}
  starting_coin: {name: Coin to start with, group: crew-rules}
  starting_boxes: {name: Upgrade boxes that come with the type, text: A crew with no type picks them, group: crew-rules}
  chosen_boxes: {name: Upgrade boxes picked at the start, group: crew-rules}
  advance_boxes: {name: Upgrade boxes for an advance, group: crew-rules}
  advance_stash: {name: Stash for each member at an advance, text: Plus the crew's tier, group: crew-rules}
  top_tier: {name: Highest tier, group: crew-rules}
  coin_per_tier: {name: Coin for a new tier, text: Times that tier, group: crew-rules}
  rep_boxes: {name: Rep boxes, group: crew-rules}
  most_turf: {name: Most turf that counts, group: crew-rules}
  heat_boxes: {name: Heat boxes, group: crew-rules}
  wanted_boxes: {name: Wanted levels, group: crew-rules}
  seizure_anger: {name: Status lost with a claim's owner, group: crew-rules}
  seizure_favor: {name: Status gained with the owner's enemies, group: crew-rules}
  lair_activities: {name: Activities to move the lair, group: crew-rules}
  rigging_kinds: {name: Kinds of item that rigging carries, group: crew-rules}

  cohort_boxes: {name: Upgrade boxes for a cohort, group: cohort-rules}
  cohort_type_boxes: {name: Upgrade boxes for another type, group: cohort-rules}
  cohort_types: {name: Most types for a cohort, group: cohort-rules}
  cohort_traits: {name: Most edges for a cohort, group: cohort-rules}
  cohort_price: {name: Coin to replace a cohort, text: Plus the crew's tier, group: cohort-rules}
  cohort_activities: {name: Activities to replace a cohort, group: cohort-rules}

  score_rep: {name: Rep for a score, text: Against a target of the crew's own tier, group: payoff-rules}
  high_profile_heat: {name: Heat for a high-profile target, group: payoff-rules}
  hostile_turf_heat: {name: Heat for hostile turf, group: payoff-rules}
  war_heat: {name: Heat for being at war, group: payoff-rules}
  killing_heat: {name: Heat for killing, group: payoff-rules}
  tithe_coin: {name: Coin for the boss's tithe, text: Plus the crew's tier, group: payoff-rules}
  patience_segments: {name: Segments on the boss's patience, group: payoff-rules}
  prison_rep: {name: Rep for a critical in prison, group: payoff-rules}
  beating_harm: {name: Harm from a beating in prison, group: payoff-rules}

  free_activities: {name: Free activities, group: downtime-rules}
  war_activities: {name: Free activities at war, group: downtime-rules}
  activity_price: {name: Coin or rep for one more activity, group: downtime-rules}
  training_xp: {name: Xp from training, group: downtime-rules}
  restricted_heat: {name: Heat for a restricted asset, group: downtime-rules}
  beyond_critical_coin: {name: Coin for each level past a critical, group: downtime-rules}
  self_treatment_stress: {name: Stress to treat your own harm, group: downtime-rules}
  untreated_stress: {name: Stress to heal with no treatment, group: downtime-rules}
  learning_segments: {name: Segments to learn a ritual or design, group: downtime-rules}
