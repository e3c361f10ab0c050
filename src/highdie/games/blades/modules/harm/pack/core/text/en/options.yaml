options:
  healing_segments: {name: Segments on the healing clock, group: harm-rules}
  lesser_harm_slots: {name: Slots for level 1 harm, group: harm-rules}
  moderate_harm_slots: {name: Slots for level 2 harm, group: harm-rules}
  severe_harm_slots: {name: Slots for level 3 harm, group: harm-rules}
