numbers:
  lair_activities: 2
