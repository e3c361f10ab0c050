upgrades:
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
