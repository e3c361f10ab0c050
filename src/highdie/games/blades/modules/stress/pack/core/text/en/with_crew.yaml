crew_abilities:
  forged-in-the-fire:
    name: Forged in the Fire
    text: Members have +1d on every resistance roll.

upgrades:
  hardened:
    name: Hardened
    also: Ordained
    text: With all three boxes, each member can bear one more trauma.
  composed:
    name: Composed
    also: Steady
    text: With all three boxes, each member has one more stress box.

paragraphs:
  trauma.stress-crew: A crew upgrade can let you bear one more.
  stress.stress-crew: A crew upgrade can add a box.
