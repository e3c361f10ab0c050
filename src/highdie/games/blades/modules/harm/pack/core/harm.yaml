numbers:
  healing_segments: 4
  lesser_harm_slots: 2
  moderate_harm_slots: 2
  severe_harm_slots: 1
