suggestions:
  more-purveyors:
    words: >-
      Mother Quince behind the tannery, The Deacon in the flooded crypt, Old Pask on the coal barge, The twins above
      the pawnshop, Madam Isk at the Blue Shutter, A masked caller at the toll bridge, Aunt Sorrel in Candlemakers'
      Yard
