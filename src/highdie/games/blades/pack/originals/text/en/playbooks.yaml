playbooks:
  ram:
    name: Ram
    text: A wrecker who makes a door where there was none.
    trigger: You met a challenge by breaking something or outlasting it.
  magpie:
    name: Magpie
    text: A thief of high windows and small, bright things.
    trigger: You met a challenge with light fingers or a daring climb.
  mountebank:
    name: Mountebank
    text: A seller of cures, titles and other things that do not exist.
    trigger: You met a challenge with a tall tale or a winning manner.
  medium:
    name: Medium
    text: A go-between for the living and those who will not lie quiet.
    trigger: You met a challenge by dealing with the dead or with forbidden lore.
  fowler:
    name: Fowler
    text: A patient shot who learned the trade in the marshes.
    trigger: You met a challenge by lying in wait or running down your quarry.
  deviser:
    name: Deviser
    text: A workshop mind with a gadget and a timetable for everything.
    trigger: You met a challenge with a contraption or a careful plan.

contacts:
  big-orla: {name: Big Orla, text: a quarry boss}
  tam-fusee: {name: Tam Fusee, text: a powder smuggler}
  hobb: {name: Hobb, text: a strike leader}
  widow-garnet: {name: Widow Garnet, text: a slum landlord}
  pellow: {name: Pellow, text: a fire warden}
  smut: {name: Smut, text: a chimney sweep}
  madam-verity: {name: Madam Verity, text: a pawnbroker}
  ansel-ward: {name: Ansel Ward, text: a maker of safes}
  linnet: {name: Linnet, text: a lady's maid}
  sergeant-dunnock: {name: Sergeant Dunnock, text: a thief-taker}
  dowager-pym: {name: Dowager Pym, text: a patron of lost causes}
  jory-quill: {name: Jory Quill, text: a gossip printer}
  fitch: {name: Fitch, text: your old shill}
  honoria-slope: {name: Honoria Slope, text: a jilted heiress}
  mr-tansy: {name: Mr Tansy, text: a theatre dresser}
  sexton-marl: {name: Sexton Marl, text: a gravedigger}
  little-agnes: {name: Little Agnes, text: a drowned child}
  doctor-umber: {name: Doctor Umber, text: an exposer of frauds}
  sister-thrale: {name: Sister Thrale, text: an exorcist}
  ezra-foxing: {name: Ezra Foxing, text: a dealer in banned books}
  teal: {name: Teal, text: a punt poacher}
  bram-osier: {name: Bram Osier, text: a gamekeeper}
  mistress-flintlock: {name: Mistress Flintlock, text: a gunsmith}
  noll: {name: Noll, text: a rat-catcher}
  captain-ferrers: {name: Captain Ferrers, text: your old officer}
  professor-ambry: {name: Professor Ambry, text: your disgraced tutor}
  cog: {name: Cog, text: a runaway apprentice}
  ines-verdigris: {name: Ines Verdigris, text: a patent clerk}
  rusk: {name: Rusk, text: a scrap merchant}
  lord-pinion: {name: Lord Pinion, text: an impatient investor}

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

questions:
  ram-weak: What is holding this up?
  ram-fall: What happens if it comes down?
  ram-hear: Who would hear?
  magpie-prize: Where do they keep what they prize?
  magpie-gap: When is nobody watching?
  magpie-exit: How else could I leave?
  mountebank-wish: What do they long to hear?
  mountebank-doubt: Who is not taken in?
  mountebank-shame: What would they pay to keep quiet?
  medium-died: Who died here, and how?
  medium-want: What does it want from the living?
  medium-bind: What keeps it in this place?
  fowler-trail: Which way did they go?
  fowler-habit: Where will they be tomorrow?
  fowler-perch: Where is the clearest shot?
  deviser-works: How does this work?
  deviser-maker: Who built it, and what did they skimp on?
  deviser-flaw: What have we overlooked?
