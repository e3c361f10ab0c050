items:
  blade-or-two: {kind: weapons}
  throwing-knives: {kind: weapons}
  pistol: {kind: weapons}
  2nd-pistol: {kind: weapons}
  large-weapon: {load: 2, kind: weapons}
  unusual-weapon: {kind: weapons}
  armor: {load: 2, armor: armor}
  heavy-armor: {load: 3, armor: heavy, needs: armor}
  burglary-gear: {kind: gear}
  climbing-gear: {load: 2, kind: gear}
  arcane-implements: {kind: implements}
  documents: {kind: documents}
  subterfuge-supplies: {kind: supplies}
  demolition-tools: {load: 2, kind: tools}
  tinkering-tools: {kind: tools}
  lantern: {kind: gear}
