suggestions:
  more-names:
    words: >-
      Abner, Bettany, Cosmo, Dorrit, Emeric, Fenna, Gideon, Hesper, Ivo, Jessamy, Lucan, Merrit, Nessa, Perpetua,
      Rafe, Tobit
  more-family-names:
    words: >-
      Ashgrove, Blackadder, Culpin, Dray, Fallowes, Garrow, Inchbald, Mudge, Pellam, Quarrie, Sarn, Tolliver
  more-aliases:
    words: >-
      Button, Cinder, Dram, Farthing, Gimlet, Kipper, Lark, Mutton, Parson, Rattle, Soot, Tuppence
  more-features:
    words: >-
      Freckled, Gap-toothed, Hollow-eyed, Ink-stained, Rangy, Shaven-headed
  more-clothes:
    words: >-
      Borrowed Finery, Mourning Black, Patched Oilskins, Singed Apron
  more-heritages:
    words: >-
      Old city stock, River folk, Hill clans, Island fishers, Caravan people, Exiles from over the sea
