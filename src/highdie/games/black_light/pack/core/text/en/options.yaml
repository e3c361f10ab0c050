# The house rules on the settings page: a line for each of the numbers.
option_groups:
  roll-rules: Rolls and effect
  harm-rules: Stress and harm
  growth-rules: New Agents
  hunt-rules: Hunts and Drives

options:
  lost_at_void: {name: Lost at Void, text: "From this much Void, each mark asks whether the Agent is lost. 0 never asks."}
  home_stress: {name: Stress at home, text: Coming home lowers Stress to this.}
  clue_names: {name: Clues and File, text: Other names for Gold and Cache.}

  push_stress: {name: Stress to push a roll, group: roll-rules}
  assist_stress: {name: Stress to assist, group: roll-rules}
  feat_stress: {name: Stress for a Talent's feat, group: roll-rules}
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

  starting_points: {name: Skill points to start with, group: growth-rules}
  skill_cap: {name: Most points in a Skill, group: growth-rules}
  starting_talents: {name: Talents to start with, group: growth-rules}
  void_per_talent: {name: Void for each Talent, group: growth-rules}
  starting_equipment: {name: Equipment to start with, group: growth-rules}
  bag_slots: {name: Slots in the bag, group: growth-rules}
  starting_stress: {name: Stress to start with, group: growth-rules}
  starting_burdens: {name: Burdens to start with, group: growth-rules}

  gold_per_token: {name: Gold for a hunt token, group: hunt-rules}
  goal_tokens: {name: Hunt tokens to reach a goal, group: hunt-rules}
  drive_cache: {name: Cache that fulfils a Drive, group: hunt-rules}
