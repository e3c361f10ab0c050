upgrades:
  mastery:
    name: Mastery
    text: With all four boxes, actions can be advanced to 4.
