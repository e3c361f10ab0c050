topics:
  game:
    text: You say what your spacer does, the {gm} says how the frontier answers, and dice settle whatever is dangerous.
    rule: >-
      Together you fly one freighter, and she costs more than honest work pays. You find a job in free play, plan it
      briefly and make the run. Then you are paid, the star system takes notice, upkeep falls due, and you have some
      downtime.
    see: action-roll ship gambits upkeep star-systems
  score:
    name: Runs
    text: One job that the crew takes, such as a delivery, a rescue or a theft.
  ship:
    chapter: crew
    name: The ship
    also: engines hull comms weapons damage repair modules
    text: The crew's sheet is the ship, with four systems that are rolled when she does the work.
    rule: >-
      A system rolls its rating, less one die for each damage. A module works or is damaged, by itself. The crew's tier
      is its quality, and is rolled for gear.

      A downtime activity repairs one module, or one damage to a system for {repair_coin} scrip.
    see: upkeep tier
  gambits:
    chapter: rolling
    name: Gambits
    text: A pool of luck on the ship, from which anyone may spend one for +1d on an action.
    rule: >-
      It is reset when a run starts. A 6 or a critical on a risky action adds one, unless one was spent on that roll.
    see: bonus-dice ship
    explains: forms/action
  upkeep:
    chapter: aftermath
    name: Upkeep and debt
    text: After each run the ship needs paying for, and she breaks if you put it off.
    rule: >-
      Add the crew's tier and the four systems, divide by {upkeep_share} and round down. If you skip it, roll a die for
      each skip in a row. From 1 to 3 nothing happens, a 4 or 5 is a minor fault, and a 6 damages a system.

      You can borrow, up to a debt of 12. The {gm} decides what your creditors do about it.
    see: ship payoff
  star-systems:
    chapter: aftermath
    name: Heat by star system
    also: wanted planets
    text: Each star system keeps its own heat and wanted level, so you can fly away from both.
    rule: >-
      At 8 heat the wanted level there rises by one, and what is left over starts the track again. Lying low clears 1, 2,
      3 or 5 heat by your roll. Between runs the {gm} may roll the wanted level for trouble.

      A planet is rated for wealth, crime, tech and weird. Use a rating as the dice of a fortune roll.
    see: upkeep fortune
