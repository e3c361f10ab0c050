given_names: {
  ada: {}, anders: {}, bea: {}, calvin: {}, dalia: {}, desmond: {}, edith: {}, farid: {}, grace: {}, hollis: {},
  imani: {}, joon: {}, lena: {}, mateo: {}, nadia: {}, owen: {}, priya: {}, ruth: {}, silas: {}, tess: {}, tomas: {},
  vera: {}, wes: {}, yusuf: {},
}

surnames: {
  abara: {}, brandt: {}, castellano: {}, dunmore: {}, eze: {}, farrow: {}, gill: {}, haddad: {}, ivers: {}, kowal: {},
  lindqvist: {}, marsh: {}, nakamura: {}, ortega: {}, pell: {}, quill: {}, rao: {}, sorrel: {}, tran: {},
  underhill: {}, varga: {}, whitlock: {}, yoon: {}, zeller: {},
}

looks: {
  slept-in-suit: {}, bitten-nails: {}, one-grey-eyebrow: {}, careful-smile: {}, borrowed-coat: {}, hospital-shoes: {},
  never-blinks-first: {}, ring-on-a-bootlace: {}, burn-scarred-hands: {}, very-clean: {}, two-wristwatches: {},
  smells-of-bleach: {}, home-haircut: {}, sits-facing-the-door: {}, taped-glasses: {}, soft-voice: {},
  old-sunburn: {}, long-sleeves-in-summer: {},
}
