traumas:
  cold: {name: Cold, text: Other people's feelings no longer reach you.}
  haunted: {name: Haunted, text: What happened keeps happening behind your eyes.}
  obsessed: {name: Obsessed, text: One thing has crowded out all the rest.}
  paranoid: {name: Paranoid, text: Every kindness looks like a trap.}
  reckless: {name: Reckless, text: You have stopped counting the cost to yourself.}
  soft: {name: Soft, text: You have lost the stomach for this work.}
  unstable: {name: Unstable, text: "Your moods turn without warning, and hard."}
  vicious: {name: Vicious, text: You have come to like hurting people.}

loads:
  light: {name: Light, text: "Quick, and lost in any crowd."}
  normal: {name: Normal, text: Plainly up to something.}
  heavy: {name: Heavy, text: "Slow, and dressed for a raid."}
  encumbered: {name: Encumbered, text: Able to shuffle along and no more.}

armor: {armor: armor, heavy: heavy armor, special: special armor}
tracks: {playbook: Playbook}

# The stored fields whose changes the log spells out, by path without the sheet's id.
fields:
  phase: phase
  characters.name: name
  characters.alias: alias
  characters.actions: "{key}"
  characters.abilities: abilities
  characters.stress: stress
  characters.trauma: trauma
  characters.harm: harm
  characters.healing: healing
  characters.xp: "{key} xp"
  characters.load: load
  characters.items: items
  characters.armor: "{key} used"
  characters.retired: retired
  characters.dead: dead

phases: {free_play: Free play, planning: Planning, score: Score, downtime: Downtime}
