ideas:
  harm-bargains:
    name: Bargains for harm
    text: |-
      You put your hand through the glass. | Cut hand
      You take the drop badly, and twist an ankle. | Twisted ankle
      You breathe a lungful of the fumes. | Seared lungs
      You hold on while the rope burns your palms. | Rope burns
