option_groups:
  downtime-rules: Downtime

options:
  free_activities: {name: Free activities, group: downtime-rules}
  activity_price: {name: Coin or rep for one more activity, group: downtime-rules}
  beyond_critical_coin: {name: Coin for each level past a critical, group: downtime-rules}
  learning_segments: {name: Segments to learn a ritual or design, group: downtime-rules}
