given_names: {
  ada: Ada, anders: Anders, bea: Bea, calvin: Calvin, dalia: Dalia, desmond: Desmond, edith: Edith, farid: Farid,
  grace: Grace, hollis: Hollis, imani: Imani, joon: Joon, lena: Lena, mateo: Mateo, nadia: Nadia, owen: Owen,
  priya: Priya, ruth: Ruth, silas: Silas, tess: Tess, tomas: Tomas, vera: Vera, wes: Wes, yusuf: Yusuf,
}

surnames: {
  abara: Abara, brandt: Brandt, castellano: Castellano, dunmore: Dunmore, eze: Eze, farrow: Farrow, gill: Gill,
  haddad: Haddad, ivers: Ivers, kowal: Kowal, lindqvist: Lindqvist, marsh: Marsh, nakamura: Nakamura, ortega: Ortega,
  pell: Pell, quill: Quill, rao: Rao, sorrel: Sorrel, tran: Tran, underhill: Underhill, varga: Varga,
  whitlock: Whitlock, yoon: Yoon, zeller: Zeller,
}

looks: {
  slept-in-suit: slept-in suit, bitten-nails: bitten nails, one-grey-eyebrow: one grey eyebrow,
  careful-smile: careful smile, borrowed-coat: borrowed coat, hospital-shoes: hospital shoes,
  never-blinks-first: never blinks first, ring-on-a-bootlace: ring on a bootlace,
  burn-scarred-hands: burn-scarred hands, very-clean: very clean, two-wristwatches: two wristwatches,
  smells-of-bleach: smells of bleach, home-haircut: home haircut, sits-facing-the-door: sits facing the door,
  taped-glasses: taped glasses, soft-voice: soft voice, old-sunburn: old sunburn,
  long-sleeves-in-summer: long sleeves in summer,
}
