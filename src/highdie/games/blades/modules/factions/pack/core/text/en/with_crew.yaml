crew_abilities:
  war-dogs:
    name: War Dogs
    text: A war costs you no hold and no downtime activity.
