paragraphs:
  prison.prison-factions: A 6 or a critical gains a status with some faction.
