options:
  vice_coin: {name: Coin to indulge a vice, group: diceless-rules}
  most_relief: {name: Most stress that a vice clears, text: "Unverified: with 0 it clears all", group: diceless-rules}
  overindulging_relief: {name: Stress cleared that overindulges, text: "Unverified: this much or more", group: diceless-rules}

paragraphs:
  raise.vice: A vice is not rolled, so it cannot be raised.

topics:
  vice:
    text: Pay {vice_coin} coin to indulge your vice, and clear all your stress.
    text_if_most_relief: Pay {vice_coin} coin to indulge your vice, and clear up to {most_relief} stress.
    rule: >-
      It takes an activity and a visit to your purveyor, who supplies it. How much it clears is unverified.

      Go a whole downtime without and you take 1 stress for each trauma, unless you have taken a new trauma since the
      last one.
  overindulgence:
    text: Clear {overindulging_relief} stress or more at once, and your vice leads you into a mistake of your choosing.
    rule: Your stress still clears. The amount is unverified.
