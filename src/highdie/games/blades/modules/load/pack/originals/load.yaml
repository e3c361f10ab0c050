items:
  fine-maul: {load: 2, kind: tools, fine: true}
  fine-pry-bar: {load: 1, kind: tools, fine: true}
  blasting-putty: {load: 1, kind: supplies}
  screw-jack: {load: 1, kind: tools}
  iron-wedges: {load: 0, kind: gear}
  fine-skeleton-keys: {load: 0, kind: tools, fine: true}
  fine-roof-hooks: {load: 1, kind: gear, fine: true}
  glass-cutter: {load: 0, kind: tools}
  paste-jewels: {load: 1, kind: supplies}
  false-bottomed-bag: {load: 1, kind: gear}
  fine-letters-of-introduction: {load: 0, kind: documents, fine: true}
  fine-reversible-coat: {load: 1, kind: supplies, fine: true}
  sample-case: {load: 2, kind: supplies}
  padded-purse: {load: 0, kind: supplies}
  borrowed-signet: {load: 0, kind: documents}
  fine-speaking-board: {load: 1, kind: implements, fine: true}
  fine-tuning-fork: {load: 0, kind: implements, fine: true}
  grave-salt: {load: 1, kind: supplies}
  corpse-candle: {load: 0, kind: implements}
  book-of-the-departed: {load: 1, kind: documents}
  fine-fowling-piece: {load: 2, kind: weapons, fine: true}
  fine-reed-cloak: {load: 1, kind: gear, fine: true}
  weighted-net: {load: 1, kind: gear}
  wire-snares: {load: 1, kind: gear}
  bird-whistles: {load: 0, kind: gear}
  fine-watchmakers-roll: {load: 1, kind: tools, fine: true}
  fine-surgeons-bag: {load: 1, kind: tools, fine: true}
  clockwork-timer: {load: 0, kind: gear}
  etching-acid: {load: 1, kind: supplies}
  surveyors-notebook: {load: 0, kind: documents}
