ideas:
  faction-bargains:
    name: Bargains with factions
    text: |-
      Word of this will reach {foe} by morning.
      It gives {foe} an excuse to come for you.
      You will owe {foe} a favour, of all people.
      The trail will lead straight to {ally}.
      You use a password borrowed from {ally}, and it will never work again.
  faction-complications:
    name: Complications with factions
    text: |-
      A lookout for {foe} is sitting on your way out.
      The guards here are in the pay of {foe}, and know your faces.
      Three knives sent by {foe} have been waiting for {who} to be alone.
      What you are about to wreck belongs to {ally}.
      A messenger from {ally} arrives: stop now, or the friendship is over.
