bands:
  bad: {name: Failure, text: "Things get worse, and the Handler says how."}
  partial: {name: Success with a complication, text: You tell the success. The Handler tells the rest.}
  full: {name: Success, text: Tell it your way.}

hands: {light: Light, black: Black}

effects: {zero: Zero, limited: Limited, standard: Standard, great: Great, extreme: Extreme}

factors: {potency: Potency, quality: Quality, scale: Scale}

findings:
  terrible: {name: Something terrible, text: It is here now. On a 1 every Hunt Token is lost too.}
  ominous: {name: Something ominous, text: Gain a Hunt Token. Something is on its way.}
  clear: {name: "Nothing stirs", text: Gain a Hunt Token.}

panics:
  cool: {name: Cool, text: You hold it together.}
  twitch: {name: Twitch, text: You and each near ally mark 1 Stress.}
  shaken: {name: Shaken, text: "Level 1 harm, until your Stress is next cleared."}
  freakout: {name: Freakout, text: Your Stress clears. Each near ally rolls for Panic.}
  diminished: {name: Diminished, text: You no longer trust your hands. A Skill loses a point.}
  trauma: {name: Trauma, text: Take a Trauma and clear your Stress. Each near ally marks 1.}

stress_triggers:
  automatic-fire: Firing on full automatic
  helplessness: Being helpless
  unsettling-scene: A first look at something unsettling

panic_triggers:
  black-one: A black die showed 1
  companion-panics: A companion panicked
  companion-killed: A companion was killed
  helplessness: Being helpless
  unnatural: A first meeting with the unnatural
  horror: Something horrifying

bargains:
  collateral: Something or someone else gets hurt
  separated: You are cut off from the others
  attention: Something notices you
  sacrifice: You give up a piece of equipment
  betrayal: You betray an Agent or your Bond
