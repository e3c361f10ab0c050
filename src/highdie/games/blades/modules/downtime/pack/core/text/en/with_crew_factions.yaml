options:
  war_activities: {name: Free activities at war, group: downtime-rules}

paragraphs:
  war.downtime-crew-factions: Your free downtime activities drop to {war_activities}.
  downtime.downtime-crew-factions: At war your free activities drop to {war_activities}.
