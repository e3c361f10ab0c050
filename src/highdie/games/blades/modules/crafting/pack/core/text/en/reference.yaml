paragraphs:
  raise.crafting: Past a critical, each further level of quality costs 1 coin for crafting.

topics:
  craft:
    chapter: downtime
    name: Crafting
    text: Spend an activity to build or modify something, whose quality comes from your tier and your roll.
    rule: >-
      Roll your action for making and mending. A 4 or 5 makes quality equal to your tier. From 1 to 3 is one lower, a 6
      one higher and a critical two higher. A workshop adds one, and so does each coin. It must reach the minimum that
      the {gm} sets, which for a modification is always above your tier.

      Common things and modifications need no design, but something new must first be invented, as a long-term project.
      The {gm} may give your work any of these drawbacks.
    lists: drawbacks
    see: project quality raise
    explains: forms/craft forms/modify forms/invent forms/use_creation
