options:
  training_xp: {name: Xp from training, group: downtime-rules}

topics:
  train:
    chapter: downtime
    name: Training
    text: Spend an activity to mark {training_xp} xp on whichever of your tracks you like.
    rule: A matching upgrade of the crew's adds to that. Each track can be trained once in a downtime.
    see: xp upgrades
    explains: forms/train
    rule_without_crew: Each track can be trained once in a downtime.

paragraphs:
  xp.advancement-downtime: You can also train for it in downtime.
