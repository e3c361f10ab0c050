playbooks:
  cutter:
    name: Cutter
    text: A fighter whose name alone clears a room.
    trigger: You met a challenge with force or with threats.

contacts:
  marlane: {name: Marlane, text: a pugilist}
  chael: {name: Chael, text: a vicious thug}
  mercy: {name: Mercy, text: a cold killer}
  grace: {name: Grace, text: an extortionist}
  sawtooth: {name: Sawtooth, text: a physicker}

items:
  fine-hand-weapon: {name: Fine hand weapon, text: "A one-handed weapon, made for your grip."}
  fine-heavy-weapon: {name: Fine heavy weapon, text: "It takes both hands, and has reach and weight."}
  scary-weapon-or-tool: {name: Scary weapon or tool, text: People give in at the sight of it.}
  manacles-chain: {name: Manacles & chain, text: Enough iron to hold one prisoner.}
  rage-essence-vial: {name: Rage essence vial, text: "One dose of strength, and of fury that knows no friend."}
  spiritbane-charm: {name: Spiritbane charm, text: A trinket that ghosts would rather avoid.}

questions:
  cutter-hurt: Where are they open to harm?
  cutter-fear: Who here fears me most?
  cutter-threat: Which of them is the real threat?
  cutter-lies: Is that a lie?
