# The rules reference. Its topics are in the reference-*.yaml files, and docs/reference/packs.md gives their fields.
chapters:
  basics: The basics
  rolling: Rolling
  fallout: Consequences
  together: Teamwork
  scoundrel: The scoundrel
  score: The score
  aftermath: After the score
  downtime: Downtime
  crew: The crew
  world: Factions

topics:
  game:
    chapter: basics
    name: How the game goes
    text: You say what your scoundrel does, the {gm} says how the city answers, and dice settle whatever is dangerous.
    rule: >-
      Each player is one scoundrel, and together you are a criminal crew. Play moves in a loop. In free play you talk,
      snoop and pick a target. A short spell of planning leads to the score, where most of the rolling happens.

      You choose your goal and the action that you roll. The {gm} judges the danger and how much you can achieve, and
      may overrule anything on this page.
    see: action-roll score downtime
  dice:
    chapter: basics
    name: Reading the dice
    also: critical
    text: Throw a handful of {die_sides}-sided dice, and only the highest counts.
    rule: >-
      When it is {full_faces} you have a full success, and two or more such dice are a critical. A roll of
      {partial_faces} is a partial success, which comes at a price. A roll of {bad_faces} is a bad outcome. "+1d" means
      one more die in the handful, which is called a pool.
    see: zero-dice action-roll fortune
  zero-dice:
    chapter: basics
    name: Zero dice
    text: With no dice in your pool, throw two and use the lower.
    rule: A pool below zero is no worse than zero. Such a roll is never a critical, whatever the dice show.
    see: dice bonus-dice
  clocks:
    chapter: basics
    name: Clocks
    text: A clock is a circle of segments that fills as something draws near, for good or ill.
    rule: >-
      Name a clock for the obstacle or the threat, and give it 4, 6 or 8 segments by how tough it is. Filling in one
      segment is a tick.

      A success ticks {limited_ticks} with limited effect, {standard_ticks} with standard, {great_ticks} with great and
      {extreme_ticks} with extreme. A complication ticks a danger clock by its level. When the last segment fills, the
      thing happens. Two clocks can race, or one can unlock the next.
    see: effect project
    explains: forms/add_clock dialogs/clock
  fortune:
    chapter: basics
    name: Fortune roll
    also: luck
    text: A roll that lets chance decide something, with no consequence for anyone who rolls it.
    rule: >-
      Take the dice from whatever matters most, such as a quality or a rating, or one die for plain luck. Add a die for
      each real advantage and drop one for each handicap. A roll of {bad_faces} goes poorly, {partial_faces} is mixed,
      {full_faces} goes well, and a critical goes better than anyone hoped.
    see: gather tier
    explains: forms/fortune forms/tier_roll
  gather:
    chapter: basics
    name: Gather information
    also: investigating clues
    text: Ask the {gm} a question, say how you find out, and get a truthful answer.
    rule: >-
      Common knowledge needs no roll. If nothing stands in your way, roll an action as a fortune roll, and the result
      sets how much you learn. If someone or something does, it is an action roll, and your effect sets it. A mystery
      too big for one answer is a long-term project.
    see: fortune project
    explains: forms/gather_information
    rule_without_downtime: >-
      Common knowledge needs no roll. If nothing stands in your way, roll an action as a fortune roll, and the result
      sets how much you learn. If someone or something does, it is an action roll, and your effect sets it.
