topics:
  factions:
    chapter: world
    name: Factions
    text: The other powers of the city, each with a tier, a hold and goals of its own.
    rule: >-
      A goal is a clock. Between scores the {gm} ticks it by choice, or rolls the faction's tier: {bad_faces} ticks
      {limited_ticks}, {partial_faces} ticks {standard_ticks}, {full_faces} ticks {great_ticks} and a critical
      {extreme_ticks}. A score aimed at a faction's weak spot can cost it hold.
    see: status tier hold
    explains: forms/add_factions forms/add_goal dialogs/faction dialogs/goals dialogs/goal_rolls
  status:
    chapter: world
    name: Status
    text: What a faction thinks of the crew, from −3 at war to +3 as allies.
    rule: >-
      A score costs 1 or 2 with those it hurts and may gain 1 with those it helps, unless nobody learns who did it.
      Favors done or refused move it too.
    lists: statuses
    see: war factions
    explains: founding/contact dialogs/faction
  war:
    chapter: world
    name: War
    text: At status −3 a faction is out to destroy you, and the whole crew feels it.
    rule: >-
      Several wars are no worse than one. One ends when
      you agree on a new status or wipe the enemy out.
    see: status hold
    explains: forms/end_war
