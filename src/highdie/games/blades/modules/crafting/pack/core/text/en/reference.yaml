paragraphs:
  magnitude.crafting: It is a guide to a creation's minimum quality.
  raise.crafting: Past a critical, each further level of quality costs 1 coin for crafting.

topics:
  craft:
    chapter: downtime
    name: Crafting
    text: Spend an activity to build or modify something, whose quality comes from your means and your roll.
    rule: >-
      Roll your action for making and mending. A roll of {partial_faces} makes your base quality. A roll of {bad_faces}
      is one lower, {full_faces} one higher and a critical two higher. Each coin adds one. It must reach the minimum
      that the {gm} sets, which for a modification is always above your base quality.

      Common things and modifications need no design, but something new must first be invented, as a long-term project.
      The {gm} may give your work any of these drawbacks.
    lists: drawbacks
    see: project quality raise
    explains: forms/craft forms/modify forms/invent forms/use_creation
