paragraphs:
  bargain.heat: More heat is a common price.
  payoff.heat: The crew also takes heat for the noise that it made.
  coin.heat: Coin settles many entanglements.
  score.heat: However a score ends, heat and an entanglement follow.
  game.heat: Trouble finds the crew after each score.

topics:
  heat:
    chapter: aftermath
    name: Heat
    text: How much the law has noticed the crew, which at {heat_boxes} becomes a wanted level.
    rule: >-
      A score brings 0, 2, 4 or 6, from smooth to wild. Add {high_profile_heat} for a prominent target,
      {hostile_turf_heat} on hostile turf, and {killing_heat} if anyone was killed, by whatever hand.

      A full track clears, and the excess carries over. The more heat you have, the worse your entanglements are.
    see: wanted reduce-heat entanglement
    explains: forms/payoff aftermath/payoff forms/reduce_heat crew.heat
  wanted:
    chapter: aftermath
    name: Wanted level
    text: How hard the law comes after the crew.
    rule: >-
      It rises each time that heat fills, as far as {wanted_boxes}. It is the number of dice rolled for entanglements.
    see: heat prison
    explains: crew.wanted aftermath/incarceration forms/entanglement
  entanglement:
    chapter: aftermath
    name: Entanglements
    text: After each score some trouble finds the crew, and you choose how to get out of it.
    rule: >-
      Roll a die for each wanted level. The higher the result and the more heat you have, the graver the trouble tends
      to be. Where two kinds fit, the {gm} chooses. Most can be settled with coin, rep or status, or played out.
    lists: entanglements
    see: heat wanted
    explains: >-
      aftermath/entanglement forms/entanglement forms/bring_entanglement forms/resolve_entanglement
      prompts/entanglement prompts/pick_entanglement
    rule_without_factions: >-
      Roll a die for each wanted level. The higher the result and the more heat you have, the graver the trouble tends
      to be. Where two kinds fit, the {gm} chooses. Most can be settled with coin or rep, or played out.
