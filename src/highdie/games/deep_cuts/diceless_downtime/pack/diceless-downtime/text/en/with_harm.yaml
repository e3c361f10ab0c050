options:
  ticks_per_quality: {name: Healing ticks for each level of the healer's quality, text: "Unverified: they equal the quality", group: diceless-rules}
  healer_coin: {name: Coin for a hired healer, text: "Unverified: the price was not found", group: diceless-rules}
  untreated_ticks: {name: Healing ticks with no treatment, text: "Unverified: no such rule was found", group: diceless-rules}

topics:
  recover:
    rule: >-
      The clock has {healing_segments} segments. Treatment ticks {ticks_per_quality} for each level of the healer's
      quality, or for each dot of a teammate whose ability treats harm. A hired healer costs {healer_coin} coin, and
      going untreated ticks {untreated_ticks}. These amounts are unverified.

      Only the patient spends an activity, and spare ticks carry over.
    see: harm
