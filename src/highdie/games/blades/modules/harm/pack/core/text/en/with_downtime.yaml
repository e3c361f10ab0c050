abilities:
  physicker:
    name: Physicker
    text: You know bodies as others know clockwork, and can treat harm with Tinker.

topics:
  recover:
    chapter: downtime
    name: Recovery
    also: healing
    text: Treatment ticks your healing clock, and each time it fills every wound gets a level lighter.
    rule: >-
      The clock has {healing_segments} segments. Roll the healer's quality, or the action of a teammate whose ability
      treats harm. A roll of {bad_faces} ticks {limited_ticks}, {partial_faces} ticks {standard_ticks}, {full_faces}
      ticks {great_ticks} and a critical {extreme_ticks}. Spare ticks carry over.

      Only the patient spends an activity. With such an ability you can treat yourself, and going untreated rolls zero
      dice.
    see: harm raise
    explains: forms/recover characters.healing sheet/means
