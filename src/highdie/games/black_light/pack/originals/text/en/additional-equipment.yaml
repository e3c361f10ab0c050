additional_equipment:
  duct-tape: {name: Duct tape, text: "For vents, wounds and the gap under the door."}
  zip-ties: {name: Zip ties, text: "Ask a friend to do yours, if it comes to that."}
  pry-bar: {name: Pry bar, text: The nails were driven from the other side.}
  multitool: {name: Multitool, text: Engraved for someone else's retirement.}
  padlock: {name: Padlock and chain, text: Keep the key where you cannot easily reach it.}
  door-wedges: {name: Door wedges, text: "For keeping one shut, or keeping one there."}
  glow-sticks: {name: Glow sticks, text: Drop one and count. Stop at thirty.}
  road-flares: {name: Road flares, text: Fifteen red minutes each.}
  batteries: {name: Spare batteries, text: They go quickly near it.}
  lighter: {name: Lighter and fluid, text: Watch which way the flame leans.}
  candles: {name: Box of candles, text: "Count them lit, and count them again."}
  headlamp: {name: Headlamp, text: Leaves both hands free and shows exactly where your face is.}
  salt: {name: Five pounds of salt, text: It may only be that they stop to wonder why you did it.}
  chalk: {name: Chalk, text: Sign your arrows.}
  mirror: {name: Inspection mirror, text: "For corners, and for checking on each other."}
  holy-water: {name: Holy water, text: "In a sports bottle, blessed by phone."}
  iron-nails: {name: Iron nails, text: "Hand-forged, and used once before."}
  red-thread: {name: Spool of red thread, text: "If it goes slack, stand still. If it tugs, cut it."}
  earplugs: {name: Wax earplugs, text: It will use a voice that you miss.}
  blindfold: {name: Sleep mask, text: From an airline. Some rooms are safer crossed this way.}
  caffeine: {name: Caffeine pills, text: It cannot get in while you are awake.}
  painkillers: {name: Strong painkillers, text: Prescribed to a colleague who no longer needs them.}
  tourniquet: {name: Tourniquet, text: Stops things travelling in either direction.}
  smelling-salts: {name: Smelling salts, text: Make sure who you are waking.}
  burner-phone: {name: Burner phone, text: "New in the box, with one voicemail."}
  walkie-talkies: {name: Walkie-talkies, text: A set of two. Ignore the third.}
  baby-monitor: {name: Baby monitor, text: "Cheap, sensitive and hard to listen to."}
  marker: {name: Permanent marker, text: Write your name on your arm while you are sure of it.}
  old-map: {name: Out-of-date road map, text: Shows the turning.}
  envelope: {name: Envelope of used bills, text: Enough for one person to have seen nothing.}
  body-bag: {name: Body bag, text: The zip locks.}
  bleach: {name: Bleach and rubber gloves, text: Most assignments end this way.}
  dog-treats: {name: Dog treats, text: "If the dog will not go in, neither should you."}
  marbles: {name: Bag of marbles, text: They show which way is down today.}
  whiskey: {name: Hip flask, text: For the witness first.}
  letter: {name: Sealed letter in your own hand, text: Marked Not yet.}
