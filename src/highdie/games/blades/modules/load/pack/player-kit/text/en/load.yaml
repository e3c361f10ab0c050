items:
  fine-hand-weapon: {name: Fine hand weapon, text: "A one-handed weapon, made for your grip."}
  fine-heavy-weapon: {name: Fine heavy weapon, text: "It takes both hands, and has reach and weight."}
  scary-weapon-or-tool: {name: Scary weapon or tool, text: People give in at the sight of it.}
  manacles-chain: {name: Manacles & chain, text: Enough iron to hold one prisoner.}
  rage-essence-vial: {name: Rage essence vial, text: "One dose of strength, and of fury that knows no friend."}
  spiritbane-charm: {name: Spiritbane charm, text: A trinket that ghosts would rather avoid.}
  armor: {name: Armor, text: Takes one level off a consequence.}
  heavy-armor: {name: Heavy armor, also: Heavy, text: "Worn over armor, it takes off one level more."}
  blade-or-two: {name: A blade or two, text: "Knives, or a short sword."}
  throwing-knives: {name: Throwing knives, text: "A handful, light and quiet."}
  pistol: {name: A pistol, text: "One loud shot, and slow to load."}
  2nd-pistol: {name: A 2nd pistol, text: For when there is no time to load the first.}
  large-weapon: {name: A large weapon, text: Anything that takes both hands.}
  unusual-weapon: {name: An unusual weapon, text: Something that nobody expects to be hit with.}
  burglary-gear: {name: Burglary gear, text: "Picks, oil and a small bar."}
  climbing-gear: {name: Climbing gear, text: "Rope, a hook and spikes."}
  arcane-implements: {name: Arcane implements, text: "Salts, vials and vessels for dealing with spirits."}
  documents: {name: Documents, text: "Maps, registers, pen and ink."}
  subterfuge-supplies: {name: Subterfuge supplies, text: "Face paint, a false badge and blank papers."}
  demolition-tools: {name: Demolition tools, text: "A sledge, a drill and spikes."}
  tinkering-tools: {name: Tinkering tools, text: Small tools for small workings.}
  lantern: {name: Lantern, text: "Light, with a shutter to hide it."}
