crew_abilities:
  war-dogs:
    name: War Dogs
    text: A war costs you no hold and no downtime activity.
    text_without_downtime: A war costs you no hold.

paragraphs:
  war.factions-crew: Your hold is a level lower, which costs a tier if it was weak. Either comes back when the war ends.
