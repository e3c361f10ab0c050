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
