# English uses these words of the game in other senses too. A pack's `terms` rename one `only` in the messages listed,
# or `never` in them. A message is its sentence, and a text of a pack is its place.
homonyms:
  hold:
    only: |
      The crew is at the top tier with a strong hold, and can rise no further.
      Strong hold
      The crew's hold is now weak
      The crew has no hold left to lose, so its lair comes under threat
      Make its hold strong
      Hold
      {hold} hold
      The crew is at war. Until it ends, the hold counts as weak.
      Rep is full. Make the hold strong.
      The crew rises a tier, with a weak hold and no rep. What members do not give comes from the loot, then its own coin.
      The crew's hold becomes strong, and its rep is cleared. It costs no coin.
      Tier, {hold} hold
      Keeps its hold at war
      Keeps the crew's hold as it is during a war.
      The hold of {name} weakens
      The hold of {name} strengthens
      {name}: there is no hold or tier left to lose.
      a hold, weak or strong
      There is more here than a name, tier, hold, category and status. A goal needs its clock, such as 3/8.
      The crew is at peace, and has back whatever hold and downtime the war took
      Costs them a level of hold while it lasts
      One faction to a line: name, tier, hold, category, status, and goals with their clocks. Only the name is needed. Rows from a spreadsheet work too, in any order under their headings.
      Loses hold
      Gains hold
      Only a crew with no claim to give can lose hold instead.
      fields.factions.hold.name
      fields.factions.hold.set
      fields.crew.hold.name
      topics.factions.text
      topics.factions.rule
      topics.war.rule
      topics.crew.rule
      topics.hold.name
      topics.hold.rule
      topics.develop.text
      topics.develop.rule
      crew_abilities.war-dogs.text
      statuses.-3.text
  load:
    never: |
      The package of “{name}” does not load: {reason}.
      items.pistol.text
      items.2nd-pistol.text
  status:
    never: |
      The interpreter crashed (status {status}); a value may be too large or too deeply nested. {words}
  stash:
    never: |
      {name} can keep {most} coin, not {held}. Spend or stash the rest.
      Stash a coin
  plan:
    never: |
      The crew plans a score
      Plan a score
  advance:
    never: |
      Roll to advance
  claim:
    never: |
      crew_steps.grounds.text
  effect:
    never: |
      The side effect
      {outcome}: add an effect…
      {name}, an effect that is not automated
      drawbacks.volatile.text
