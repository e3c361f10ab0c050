numbers:
  training_xp: 1
