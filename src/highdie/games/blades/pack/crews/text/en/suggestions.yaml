suggestions:
  crew-names:
    words: >-
      The Late Callers, The Umbrella Club, The Third Shift, The Bad Pennies, The Low Water Company, The Magpie Society,
      The Unpaid, The Candle Ends, The Poor Relations, The Back Stairs, The Wet Matches, The Friday Widows
  lairs:
    words: >-
      A drained bathhouse, The loft of a bankrupt ropeworks, A barge stuck in the mud, The room behind a stopped clock,
      A condemned puppet theatre, The cellar of a burnt chapel, A toll house on a closed road, An empty ice store
  hunting-grounds:
    words: >-
      The pawnshop arcade, The streets behind the fever hospital, The coal wharves, The old cattle market,
      The lawyers' terraces, The lanes under the viaduct, The ferry steps, The dyers' yards
