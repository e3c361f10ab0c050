items:
  fine-maul: {name: Fine maul, text: "Ash and pig iron, and it has never needed a third swing."}
  fine-pry-bar: {name: Fine pry bar, text: It finds the seam in anything.}
  blasting-putty: {name: Blasting putty, text: "A fist-sized lump, with a short fuse."}
  screw-jack: {name: Screw jack, text: Lifts a gate or spreads its bars.}
  iron-wedges: {name: Iron wedges, text: "A door stays shut, or stays open."}
  fine-skeleton-keys: {name: Fine skeleton keys, text: "A ring of them, each filed by your own hand."}
  fine-roof-hooks: {name: Fine roof hooks, text: Felted steel that bites slate without a sound.}
  glass-cutter: {name: Glass cutter, text: With a cup to catch the pane.}
  paste-jewels: {name: Paste jewels, text: Good enough to leave in place of the real ones.}
  false-bottomed-bag: {name: False-bottomed bag, text: It passes any search but a thorough one.}
  fine-letters-of-introduction: {name: Fine letters of introduction, text: Signed by people too grand to be asked.}
  fine-reversible-coat: {name: Fine reversible coat, text: "Gentry on one side, servant on the other."}
  sample-case: {name: Sample case, text: "Forty bottles, all of them coloured water."}
  padded-purse: {name: Padded purse, text: "One gold piece on top, and lead beneath."}
  borrowed-signet: {name: Borrowed signet, text: "Its owner is abroad, for now."}
  fine-speaking-board: {name: Fine speaking board, text: The pointer moves before you touch it.}
  fine-tuning-fork: {name: Fine tuning fork, text: It hums when something is listening.}
  grave-salt: {name: Grave salt, text: Enough for one unbroken circle.}
  corpse-candle: {name: Corpse candle, text: Its flame leans toward the last death here.}
  book-of-the-departed: {name: Book of the departed, text: "Names, dates and grievances."}
  fine-fowling-piece: {name: Fine fowling piece, text: "As long as you are tall, and true."}
  fine-reed-cloak: {name: Fine reed cloak, text: Lie still and you are a heap of nothing.}
  weighted-net: {name: Weighted net, text: For bringing them in alive.}
  wire-snares: {name: Wire snares, text: "Set in a moment, at ankle height."}
  bird-whistles: {name: Bird whistles, text: Signals that only the crew can read.}
  fine-watchmakers-roll: {name: Fine watchmaker's roll, text: Thirty tiny tools in oiled cloth.}
  fine-surgeons-bag: {name: Fine surgeon's bag, text: "Needles, clamps and something for the pain."}
  clockwork-timer: {name: Clockwork timer, text: It trips whatever you tie to it.}
  etching-acid: {name: Etching acid, text: "Slow, silent and hard on hinges."}
  surveyors-notebook: {name: Surveyor's notebook, text: "Half the city's drains, drawn to scale."}
