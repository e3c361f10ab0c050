numbers:
  free_activities: 2
  war_activities: 1
  activity_price: 1
