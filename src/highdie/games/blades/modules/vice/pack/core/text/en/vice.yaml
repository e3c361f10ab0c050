creation_steps:
  vice: {name: Vice, text: "How you shed stress between scores, and who provides it."}

vices:
  faith: {name: Faith, text: "You serve a god, an ancestor or some hidden power."}
  gambling: {name: Gambling, text: You cannot pass up a wager.}
  luxury: {name: Luxury, text: "You must have the best, and be seen to have it."}
  obligation: {name: Obligation, text: A family or a cause takes all that you can give.}
  pleasure: {name: Pleasure, text: "Lovers, feasts, wine or the stage: whatever delights you."}
  stupor: {name: Stupor, text: "You drink, dose or brawl until you feel nothing."}
  weird: {name: Weird, text: You dabble in things that decent people leave buried.}

overindulgences:
  lost:
    name: Lost
    text: You vanish for weeks, and come back healed. Play someone else until then.
    text_without_harm: You vanish for weeks. Play someone else until then.
  tapped: {name: Tapped, text: Your purveyor is done with you. Find another.}
