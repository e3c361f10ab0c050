ideas:
  heat-bargains:
    name: Bargains for heat
    text: |-
      A witness gets a long, clear look at you.
      You do it in a way that only this crew would.
      {rival} will give the watch a very good description.
      It will be in the morning papers, with a drawing.
      The one you shove aside is a magistrate's nephew.
      Every window on the street lights up.
  hunted-complications:
    name: Complications for a hunted crew
    text: |-
      {who}'s face is on a poster here, and it is a good likeness.
      An inspector has been following {who} since supper.
      The watch has closed the bridges, and is opening every cart.
      A bounty hunter picks this moment to collect.
