abilities:
  cloak-and-dagger:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, resistance, project, reduce_heat]}}]
  functioning-vice:
    mode: automatic
    modifiers: [{to: vice_leeway, amount: 2}]
  ghost-hunter:
    mode: offered
    modifiers:
      - {to: potency, offered: true, when: {roll: [action, gathering]}}
      - {to: effect, offered: true, when: {roll: cohort}}
  ghost-veil: {mode: offered}
  ghost-voice:
    mode: offered
    modifiers: [{to: potency, offered: true, when: {roll: [action, gathering]}}]
  jail-bird:
    mode: automatic
    modifiers: [{to: sentence, amount: -1}, {to: prison_tier}]
  occultist:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, reduce_heat], action: command}}]
  physicker:
    mode: automatic
    modifiers: [{to: treat_harm, when: {action: tinker}}, {to: crew_healing}]
  survivor:
    mode: automatic
    modifiers: [{to: stress_boxes}]
  tempest:
    mode: offered
    modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]
  venomous:
    mode: offered
    modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]

moves:
  ghost_veil:
    for: [ghost-veil]
    inputs: {features: {most: 3}}
    pay: {me.stress: 2 + features}

# The files give each item's load.
items:
  bandolier: {kind: supplies}
  blowgun-darts-syringes: {kind: weapons}
  blueprints: {kind: documents}
  cane-sword: {kind: weapons}
  concealed-palm-pistol: {kind: weapons}
  dark-sight-goggles: {kind: implements}
  demonbane-charm: {kind: implements}
  electroplasm-vials: {kind: implements}
  electroplasmic-ammunition:
    kind: weapons
    modifiers: [{to: potency, offered: true, when: {roll: action}}]
  fine-bottle-of-whiskey: {kind: supplies, fine: true}
  fine-clothes-jewelry: {kind: supplies, fine: true}
  fine-cover-identity: {kind: documents, fine: true}
  fine-disguise-kit: {kind: supplies, fine: true}
  fine-lightning-hook: {kind: implements, fine: true}
  fine-loaded-dice-trick-cards: {kind: supplies, fine: true}
  fine-lockpicks: {kind: gear, fine: true}
  fine-long-rifle: {kind: weapons, fine: true}
  fine-pair-of-pistols: {kind: weapons, fine: true}
  fine-shadow-cloak: {kind: gear, fine: true}
  fine-spirit-mask: {kind: implements, fine: true}
  fine-tinkering-tools: {kind: tools, fine: true}
  fine-wrecking-tools: {kind: tools, fine: true}
  gadgets: {kind: tools}
  ghost-key: {kind: implements}
  light-climbing-gear: {kind: gear}
  silence-potion-vial: {kind: supplies}
  spirit-bottles: {kind: implements}
  spyglass: {kind: gear}
  trained-hunting-pet: {}
  trance-powder: {kind: supplies}
  vial-of-slumber-essence: {kind: supplies}

item_kinds:
  armor: {}
