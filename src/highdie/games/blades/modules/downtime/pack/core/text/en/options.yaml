option_groups:
  downtime-rules: Downtime

options:
  free_activities: {name: Free activities, group: downtime-rules}
  activity_price:
    name: Coin or rep for one more activity
    group: downtime-rules
    name_without_crew: Coin for one more activity
  beyond_critical_coin: {name: Coin for each level past a critical, group: downtime-rules}
  learning_segments:
    name: Segments to learn a ritual or design
    group: downtime-rules
    name_without_rituals: Segments to learn a design
    name_without_crafting: Segments to learn a ritual
    name_without_crafting_rituals: Segments to learn something new
