paragraphs:
  prison.prison-factions: A roll of {full_faces} or a critical gains a status with some faction.
