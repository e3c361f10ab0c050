claims:
  training-rooms:
    name: Training Rooms
    text: Gangs of one type have +1 scale.
