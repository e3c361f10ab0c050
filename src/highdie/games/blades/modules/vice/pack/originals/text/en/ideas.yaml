ideas:
  vice-bargains:
    name: Bargains on a vice
    text: |-
      You call in help from {purveyor}, and your credit there is gone.
      The watch will be calling on {purveyor} tonight.
      You promise yourself {lure} afterwards, and will miss the meeting for it.
  vice-complications:
    name: Complications from a vice
    text: |-
      Someone who knows {who} too well has laid a trap, baited with {lure}.
      A collector sent by {purveyor} wants {who}'s account settled, here and now.
      A stranger greets {who} loudly: they met through {purveyor}.

vices:
  faith: {lure: a night of prayer}
  gambling: {lure: a seat at a high table}
  luxury: {lure: something beautiful and ruinous}
  obligation: {lure: a visit to the family}
  pleasure: {lure: a night in good company}
  stupor: {lure: a bottle of the strong stuff}
  weird: {lure: a taste of the forbidden}
