numbers:
  free_activities: 2
  activity_price: 1
  beyond_critical_coin: 2
  learning_segments: 8

formulas:
  free_activities: numbers.free_activities
  result_ticks: by_band(numbers.limited_ticks, numbers.standard_ticks, numbers.great_ticks, numbers.extreme_ticks)
