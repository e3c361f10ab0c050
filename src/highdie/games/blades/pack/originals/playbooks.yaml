playbooks:
  ram:
    actions: {wreck: 2, skirmish: 1}
    abilities: [tough-as-nails, saboteur, fortitude, mule, daredevil, not-to-be-trifled-with, vengeful, veteran]
    contacts: [big-orla, tam-fusee, hobb, widow-garnet, pellow]
    items: [fine-maul, fine-pry-bar, blasting-putty, screw-jack, iron-wedges]
    questions: [ram-weak, ram-fall, ram-hear]
  magpie:
    actions: {finesse: 2, prowl: 1}
    abilities: [infiltrator, shadow, devils-footsteps, expertise, reflexes, daredevil, a-little-something-on-the-side, veteran]
    contacts: [smut, madam-verity, ansel-ward, linnet, sergeant-dunnock]
    items: [fine-skeleton-keys, fine-roof-hooks, glass-cutter, paste-jewels, false-bottomed-bag]
    questions: [magpie-prize, magpie-gap, magpie-exit]
  mountebank:
    actions: {sway: 2, consort: 1}
    abilities: [rooks-gambit, subterfuge, mesmerism, trust-in-me, like-looking-into-a-mirror, connected, weaving-the-web, veteran]
    contacts: [dowager-pym, jory-quill, fitch, honoria-slope, mr-tansy]
    items: [fine-letters-of-introduction, fine-reversible-coat, sample-case, padded-purse, borrowed-signet]
    questions: [mountebank-wish, mountebank-doubt, mountebank-shame]
  medium:
    actions: {attune: 2, study: 1}
    abilities: [warded, arcane-mind, iron-will, ritual, strange-methods, arcane-fighter, supernatural-ward, veteran]
    contacts: [sexton-marl, little-agnes, doctor-umber, sister-thrale, ezra-foxing]
    items: [fine-speaking-board, fine-tuning-fork, grave-salt, corpse-candle, book-of-the-departed]
    questions: [medium-died, medium-want, medium-bind]
  fowler:
    actions: {hunt: 2, survey: 1}
    abilities: [sharpshooter, focused, scout, ambush, vigorous, bodyguard, reflexes, veteran]
    contacts: [teal, bram-osier, mistress-flintlock, noll, captain-ferrers]
    items: [fine-fowling-piece, fine-reed-cloak, weighted-net, wire-snares, bird-whistles]
    questions: [fowler-trail, fowler-habit, fowler-perch]
  deviser:
    actions: {tinker: 2, study: 1}
    abilities: [foresight, artificer, alchemist, physicker, analyst, calculating, mastermind, veteran]
    contacts: [professor-ambry, cog, ines-verdigris, rusk, lord-pinion]
    items: [fine-watchmakers-roll, fine-surgeons-bag, clockwork-timer, etching-acid, surveyors-notebook]
    questions: [deviser-works, deviser-maker, deviser-flaw]

contacts:
  big-orla: {}
  tam-fusee: {}
  hobb: {}
  widow-garnet: {}
  pellow: {}
  smut: {}
  madam-verity: {}
  ansel-ward: {}
  linnet: {}
  sergeant-dunnock: {}
  dowager-pym: {}
  jory-quill: {}
  fitch: {}
  honoria-slope: {}
  mr-tansy: {}
  sexton-marl: {}
  little-agnes: {}
  doctor-umber: {}
  sister-thrale: {}
  ezra-foxing: {}
  teal: {}
  bram-osier: {}
  mistress-flintlock: {}
  noll: {}
  captain-ferrers: {}
  professor-ambry: {}
  cog: {}
  ines-verdigris: {}
  rusk: {}
  lord-pinion: {}

questions:
  ram-weak: {}
  ram-fall: {}
  ram-hear: {}
  magpie-prize: {}
  magpie-gap: {}
  magpie-exit: {}
  mountebank-wish: {}
  mountebank-doubt: {}
  mountebank-shame: {}
  medium-died: {}
  medium-want: {}
  medium-bind: {}
  fowler-trail: {}
  fowler-habit: {}
  fowler-perch: {}
  deviser-works: {}
  deviser-maker: {}
  deviser-flaw: {}
