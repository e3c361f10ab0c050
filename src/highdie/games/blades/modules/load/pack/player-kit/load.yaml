items:
  fine-hand-weapon: {load: 1, kind: weapons, fine: true}
  fine-heavy-weapon: {load: 2, kind: weapons, fine: true}
  scary-weapon-or-tool: {load: 1, kind: weapons}
  manacles-chain: {load: 0, kind: gear}
  rage-essence-vial: {load: 0, kind: supplies}
  spiritbane-charm: {load: 0, kind: implements}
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
