upgrades:
  workshop: {text: "Work on a project ticks one more segment, and what you craft has +1 quality."}
