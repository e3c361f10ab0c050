suggestions:
  kit-names:
    words: >-
      Adric, Aldo, Amosen, Andrel, Arden, Arlyn, Arquo, Arvus, Ashlyn, Branon, Brace, Brance, Brena, Bricks, Candra,
      Carissa, Carro, Casslyn, Cavelle, Clave, Corille, Cross, Crowl, Cyrene, Daphnia, Drav, Edlun, Emeline, Grine,
      Helles, Hix, Holtz, Kamelin, Kelyr, Kobb, Kristov, Laudius, Lauria, Lenia, Lizete, Lorette, Lucella, Lynthia,
      Mara, Milos, Morlan, Myre, Narcus, Naria, Noggs, Odrienne, Orlan, Phin, Polonia, Quess, Remira, Ring, Roethe,
      Sesereth, Sethla, Skannon, Stavrul, Stev, Syra, Talitha, Tesslyn, Thena, Timoth, Tocker, Una, Vaurin, Veleris,
      Veretta, Vestine, Vey, Volette, Vond, Weaver, Wester, Zamira
  kit-family-names:
    words: >-
      Ankhayat, Arran, Athanoch, Basran, Boden, Booker, Bowman, Breakiron, Brogan, Clelland, Clermont, Coleburn,
      Comber, Daava, Dalmore, Danfield, Dunvil, Farros, Grine, Haig, Helker, Helles, Hellyers, Jayan, Jeduin,
      Kardera, Karstas, Keel, Kessarin, Kinclaith, Lomond, Maroden, Michter, Morriston, Penderyn, Prichard, Rowan,
      Sevoy, Skelkallan, Skora, Slane, Strangford, Strathmill, Templeton, Tyrconnell, Vale, Walund, Welker
  kit-aliases:
    words: >-
      Bell, Birch, Bricks, Bug, Chime, Coil, Cricket, Cross, Crow, Echo, Flint, Frog, Frost, Grip, Gunner, Hammer,
      Hook, Junker, Mist, Moon, Nail, Needle, Ogre, Pool, Ring, Ruby, Silver, Skinner, Song, Spur, Tackle, Thistle,
      Thorn, Tick-Tock, Twelves, Vixen, Whip, Wicker
  kit-genders:
    words: >-
      Man, Woman, Ambiguous, Concealed
  kit-features:
    words: >-
      Affable, Athletic, Bony, Bright, Brooding, Calm, Chiseled, Cold, Dark, Delicate, Fair, Fierce, Grimy,
      Handsome, Huge, Hunched, Languid, Lovely, Open, Plump, Rough, Sad, Scarred, Slim, Soft, Squat, Stern, Stout,
      Striking, Twitchy, Weathered, Wiry, Worn
  kit-clothes:
    words: >-
      Collared Shirt, Eel-skin Bodysuit, Fitted Dress, Fitted Leggings, Half-Cape, Heavy Cloak, Heavy Jacket, Hide &
      Furs, Hood & Veil, Hooded Cape, Hooded Coat, Knit Cap, Knit Sweater, Leathers, Long Coat, Long Scarf, Loose
      Silks, Mask & Robes, Rags & Tatters, Rough Tunic, Scavenged Uniform, Sharp Trousers, Short Cloak, Skirt &
      Blouse, Slim Jacket, Soft Boots, Suit & Tie, Suspenders, Tall Boots, Thick Greatcoat, Tricorn Hat, Vest or
      Waistcoat, Waxed Coat, Wide Belt, Work Boots, Work Trousers
