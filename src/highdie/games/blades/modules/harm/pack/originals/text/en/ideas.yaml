ideas:
  harm-bargains:
    name: Bargains for harm
    text: |-
      You put your hand through the glass.
      You take the drop badly, and twist an ankle.
      You breathe a lungful of the fumes.
      You hold on while the rope burns your palms.
