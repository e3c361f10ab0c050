options:
  lair_activities: {name: Activities to move the lair, group: crew-rules}
