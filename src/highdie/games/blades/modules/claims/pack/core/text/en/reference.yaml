paragraphs:
  lair.claims: While the lair is lost, your claims stop working.
  rep.claims: Each turf that you hold stands in for a box, up to {most_turf}, and stays when the crew develops.

topics:
  claims:
    chapter: crew
    name: Claims and turf
    text: Places and rackets that the crew has taken, each of which does you some good until it is lost.
    rule: >-
      Every claim is somebody's, so taking one is a score. The map suggests an order, and the {gm} may make it harder to
      skip ahead.

      Turf is a claim that shortens the rep track.
    lists: claims
    see: rep status lair prison-claims
    explains: forms/seize_claim forms/claim_income forms/move_lair dialogs/claim dialogs/lair
