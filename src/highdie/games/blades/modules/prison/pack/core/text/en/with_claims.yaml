claims:
  guard-payoff:
    name: Guard Payoff
    text: +1d on the incarceration roll.
  hardcase:
    name: Hardcase
    text: A new tier costs 2 less coin.
  parole-influence:
    name: Parole Influence
    text: Sentences are one wanted level shorter.

prisons: {prison: Prison}

paragraphs:
  prison.prison-claims: A roll of {full_faces} or a critical wins a prison claim.

topics:
  prison-claims:
    chapter: aftermath
    name: Prison claims
    text: Influence won behind bars, which has a map of its own and costs no status.
    rule: >-
      An allied claim is a favor from a friend inside: any claim that is neither turf nor on your crew's own map. It
      stops working if your lair is lost, which the prison's own claims never do.
    see: prison claims lair
    explains: forms/take_prison_claim prompts/prison_claim
    text_without_factions: Influence won behind bars, which has a map of its own.
