numbers:
  free_activities: 2
  activity_price: 1
  beyond_critical_coin: 2
  learning_segments: 8
