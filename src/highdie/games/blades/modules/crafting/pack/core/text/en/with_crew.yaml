upgrades:
  workshop:
    name: Workshop
    text: Tools and books for projects at home. What you craft has +1 quality.
