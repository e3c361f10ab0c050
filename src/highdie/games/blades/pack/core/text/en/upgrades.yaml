upgrades:
  boat-house:
    name: Boat House
    text: A boat and a dock for it. The second box adds armor and cargo room.
  carriage-house:
    name: Carriage House
    text: A carriage, its team and a stable. The second box adds armor and speed.
  hidden-lair:
    name: Hidden Lair
    text: Nobody knows where you live. Once found, move for two activities and your tier in coin.
  quarters:
    name: Quarters
    text: Everyone can sleep safely at the lair.
  secure-lair:
    name: Secure Lair
    text: Intruders face a roll of your tier. The second box keeps out spirits too.
  vault:
    name: Vault
    text: Keep 8 coin, or 16 with both boxes. Part of it serves as a cell.
  workshop:
    name: Workshop
    text: Tools and books for projects at home. What you craft has +1 quality.
  training-insight:
    name: Insight Training
    text: Training Insight marks 2 xp.
  training-prowess:
    name: Prowess Training
    text: Training Prowess marks 2 xp.
  training-resolve:
    name: Resolve Training
    text: Training Resolve marks 2 xp.
  training-playbook:
    name: Playbook Training
    also: Personal Training, Personal Exp Training
    text: Training your playbook marks 2 xp.
  mastery:
    name: Mastery
    text: With all four boxes, actions can be advanced to 4.
  quality-documents:
    name: Quality Documents
    text: Every member's documents have +1 quality.
    when: the quality of your documents matters
  quality-gear:
    name: Quality Gear
    text: Every member's gear has +1 quality.
    when: the quality of your gear matters
  quality-implements:
    name: Quality Implements
    also: Quality Arcane Implements
    text: Every member's implements have +1 quality.
    when: the quality of your implements matters
  quality-supplies:
    name: Quality Supplies
    also: Quality Subterfuge Supplies
    text: Every member's supplies have +1 quality.
    when: the quality of your supplies matters
  quality-tools:
    name: Quality Tools
    text: Every member's tools have +1 quality.
    when: the quality of your tools matters
  quality-weapons:
    name: Quality Weapons
    text: Every member's weapons have +1 quality.
    when: the quality of your weapons matters
  rigging:
    name: Rigging
    also: Assassin Rigging, Bravos Rigging, Cult Rigging, Thief Rigging
    text: Choose two kinds of item. Each member carries 2 load of them for nothing.
  prison-contacts:
    name: Prison Contacts
    also: Ironhook Contacts
    text: Behind bars, the crew counts as one tier higher.
  elite-adepts:
    name: Elite Adepts
    text: Your Adepts have +1d at their own work.
  elite-rooks:
    name: Elite Rooks
    text: Your Rooks have +1d at their own work.
  elite-rovers:
    name: Elite Rovers
    text: Your Rovers have +1d at their own work.
  elite-skulks:
    name: Elite Skulks
    text: Your Skulks have +1d at their own work.
  elite-thugs:
    name: Elite Thugs
    text: Your Thugs have +1d at their own work.
  hardened:
    name: Hardened
    also: Ordained
    text: With all three boxes, each member can bear one more trauma.
  composed:
    name: Composed
    also: Steady
    text: With all three boxes, each member has one more stress box.
  underground-maps-and-passkeys:
    name: Underground Maps and Passkeys
    text: The cellars, drains and tunnels are open to you.
  camouflage:
    name: Camouflage
    text: Nobody looks twice at your vehicles while they stand still.
