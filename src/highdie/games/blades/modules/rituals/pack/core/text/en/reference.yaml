topics:
  ritual:
    chapter: downtime
    name: Rituals
    text: Slow sorcery that needs the right ability, takes time, and may ask some further price.
    rule: >-
      Find a source, agree with the {gm} what the ritual does, what it costs and what you come to fear, and learn it as
      a project of about {learning_segments} segments. Performing it takes an activity or more. Some can be primed in
      downtime and unleashed later.
    see: magnitude project
    explains: forms/learn_ritual forms/perform_ritual
