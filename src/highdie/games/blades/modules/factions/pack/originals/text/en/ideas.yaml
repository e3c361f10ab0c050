ideas:
  faction-bargains:
    name: Bargains with factions
    text: |-
      Word of this will reach {foe} by morning.
      It hands {foe} just the excuse that was wanted.
      You will owe {foe} a favour, of all people.
      The trail will lead straight to {ally}.
      You use a password that {ally} trusted you with, and burn it.
  faction-complications:
    name: Complications with factions
    text: |-
      Your way out has been found by {foe}.
      The guards here are in the pay of {foe}, and know your faces.
      Three knives sent by {foe} have been waiting for {who} to be alone.
      What you are about to wreck belongs to {ally}.
      A messenger from {ally} arrives: stop now, or the friendship is over.
