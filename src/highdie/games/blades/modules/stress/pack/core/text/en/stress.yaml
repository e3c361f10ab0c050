flashbacks:
  "0": {name: Easy, text: "Something ordinary, with every chance to do it."}
  "1": {name: Tricky, text: "Something involved, or a slim chance to do it."}
  "2": {name: Elaborate, text: It took special luck or many preparations. It may cost more.}

traumas:
  cold: {name: Cold, text: Other people's feelings no longer reach you.}
  haunted: {name: Haunted, text: What happened keeps happening behind your eyes.}
  obsessed: {name: Obsessed, text: One thing has crowded out all the rest.}
  paranoid: {name: Paranoid, text: Every kindness looks like a trap.}
  reckless: {name: Reckless, text: You have stopped counting the cost to yourself.}
  soft: {name: Soft, text: You have lost the stomach for this work.}
  unstable: {name: Unstable, text: "Your moods turn without warning, and hard."}
  vicious: {name: Vicious, text: You have come to like hurting people.}
