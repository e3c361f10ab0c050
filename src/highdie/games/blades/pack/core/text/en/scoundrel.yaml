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

item_kinds: {documents: Documents, gear: Gear, implements: Implements, supplies: Supplies, tools: Tools, weapons: Weapons}

xp_triggers:
  playbook: {name: Your trade, text: You met a challenge in the way that you are known for.}
  beliefs: {name: Who you are, text: "You showed what you believe, what you want or where you come from."}
  struggle: {name: Your troubles, text: Your vice or a trauma made things harder for you.}

retirements:
  poor-soul: {name: Poor soul, text: "The gutter, and your vice for company."}
  meager: {name: Meager, text: "One damp room, but your own."}
  modest: {name: Modest, text: "A plain, warm home, and perhaps a shop or a taproom."}
  fine: {name: Fine, text: A handsome house and a going concern.}

# The stored fields whose changes the log spells out, by path without the sheet's id.
# The numbers that a table's settings offer as house rules.
phases: {free_play: Free play, planning: Planning, score: Score, downtime: Downtime}
