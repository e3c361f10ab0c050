upgrades:
  workshop:
    name: Workshop
    text: Tools and books for projects at home. What you craft has +1 quality.

paragraphs:
  craft.crafting-crew: Your base quality is the crew's tier. A workshop adds one to what you make.
