numbers:
  war_activities: 1
