playbooks:
  cutter:
    actions: {skirmish: 2, command: 1}
    abilities: [battleborn, bodyguard, arcane-fighter, leader, mule, not-to-be-trifled-with, savage, vigorous, veteran]
    contacts: [marlane, chael, mercy, grace, sawtooth]
    items: [fine-hand-weapon, fine-heavy-weapon, scary-weapon-or-tool, manacles-chain, rage-essence-vial, spiritbane-charm]
    questions: [cutter-hurt, cutter-fear, cutter-threat, cutter-lies]

contacts:
  marlane: {}
  chael: {}
  mercy: {}
  grace: {}
  sawtooth: {}

questions:
  cutter-hurt: {}
  cutter-fear: {}
  cutter-threat: {}
  cutter-lies: {}
