attributes: {mind: {}, frame: {}, nerve: {}}

actions:
  scan: {attribute: mind}
  patch: {attribute: mind, crafts: true}
  splice: {attribute: mind}
  stitch: {attribute: mind}
  pilot: {attribute: frame}
  scrap: {attribute: frame, fights: true}
  clamber: {attribute: frame}
  slip: {attribute: frame}
  haggle: {attribute: nerve}
  bluff: {attribute: nerve}
  order: {attribute: nerve}
  listen: {attribute: nerve}

abilities:
  slingshot:
    mode: automatic
    modifiers: [{to: dice, when: {roll: action, action: pilot, position: desperate}}]
  redline:
    mode: offered
    modifiers:
      - {to: effect, offered: true, when: {roll: action, action: pilot}}
      - {to: stress, offered: true, when: {roll: action, action: pilot}}
  close-shave:
    mode: automatic
    triggers:
      - {after: roll, when: {roll: action, position: desperate, band: [full, critical]}, do: [{add: crew.gambits}]}
  iron-stomach:
    mode: automatic
    modifiers: [{to: dice, when: {roll: resistance, attribute: frame}}]
  spare-parts:
    mode: automatic
    modifiers: [{to: result_level, when: {roll: craft}}]
  knows-her-noises:
    mode: automatic
    modifiers: [{to: dice, if: crew.engines_damage + crew.hull_damage, when: {roll: action, action: patch}}]
  back-door:
    mode: offered
    modifiers: [{to: position, offered: true, when: {roll: action, action: splice}}]
  night-shift:
    mode: automatic
    modifiers: [{to: project_ticks}]
  hard-bargain:
    mode: automatic
    modifiers: [{to: dice, when: {roll: acquire_asset}}]
  nothing-to-lose:
    mode: automatic
    modifiers: [{to: dice, if: crew.debt >= 4, when: {roll: action, action: [haggle, bluff]}}]
  honest-face:
    mode: automatic
    modifiers: [{to: dice, when: {roll: resistance, attribute: nerve}}]
  on-a-roll:
    mode: automatic
    triggers: [{after: roll, when: {roll: action, band: critical}, do: [{add: me.stress, by: -1}]}]
  bulkhead:
    mode: automatic
    modifiers: [{to: dice, when: {roll: resistance, protecting: true}}]
  strong-back:
    mode: automatic
    modifiers: [{to: load_limit, amount: 2}]
  all-in:
    mode: offered
    pay: {crew.gambits: 1}
    modifiers: [{to: effect, offered: true, when: {roll: action, action: scrap}}]
  field-medic:
    mode: automatic
    modifiers: [{to: treat_harm, when: {action: stitch}}]
  duty-roster:
    mode: offered
    modifiers: [{to: activities}]
  hull-walker:
    mode: offered
    modifiers: [{to: feat, offered: true, when: {roll: [action, feat]}}]
  well-travelled:
    mode: automatic
    modifiers: [{to: other_abilities}]

playbooks:
  helm:
    actions: {pilot: 2, scan: 1}
    abilities: [slingshot, redline, close-shave, iron-stomach, well-travelled]
    contacts: [juno, tace, orrin]
    items: [fine-flight-rig]
  wrench:
    actions: {patch: 2, splice: 1}
    abilities: [knows-her-noises, spare-parts, back-door, night-shift, well-travelled]
    contacts: [pim, halloran, sixes]
    items: [fine-tool-roll]
  purser:
    actions: {haggle: 2, bluff: 1}
    abilities: [nothing-to-lose, hard-bargain, honest-face, on-a-roll, duty-roster, well-travelled]
    contacts: [auntie-lo, veck, marisol]
    items: [fine-manifests]
  deckhand:
    actions: {scrap: 2, clamber: 1}
    abilities: [bulkhead, all-in, strong-back, field-medic, hull-walker, well-travelled]
    contacts: [brick, sato, yevgenia]
    items: [fine-cargo-hook]

contacts: {juno: {}, tace: {}, orrin: {}, pim: {}, halloran: {}, sixes: {}, auntie-lo: {}, veck: {}, marisol: {}, brick: {}, sato: {}, yevgenia: {}}
backgrounds: {docks: {}, navy: {}, mines: {}, guild: {}, syndicate: {}}

loads:
  heavy: {limit: 8}
  encumbered: {limit: 10}

items:
  fine-flight-rig: {kind: gear, fine: true}
  fine-tool-roll: {kind: tools, fine: true}
  fine-manifests: {load: 0, kind: documents, fine: true}
  fine-cargo-hook: {kind: weapons, fine: true}
  sidearm: {kind: weapons}
  long-gun: {load: 2, kind: weapons}
  cutting-torch: {kind: tools}
  splicing-kit: {kind: tools}
  medical-kit: {kind: supplies}
  radio: {load: 0, kind: gear}
  vacuum-suit: {load: 2, kind: gear}
  armor: {load: 2, armor: armor}

suggestions:
  names: {of: name}
  family-names: {of: family_name}
  call-signs: {of: alias}
  features: {of: feature}
  homes: {of: heritage}
  purveyors: {of: purveyor}
  ship-names: {of: crew_name}
  berths: {of: lair}
  routes: {of: grounds}

ready_made:
  io: {playbook: helm, actions: {pilot: 2, scan: 2, slip: 1, bluff: 1, scrap: 1}, abilities: [slingshot], background: navy, friend: juno, rival: orrin, vice: gambling, load: light}
  dov: {playbook: wrench, actions: {patch: 2, splice: 2, clamber: 1, listen: 1, scan: 1}, abilities: [knows-her-noises], background: mines, friend: pim, rival: halloran, vice: weird, load: normal}
  sabe: {playbook: purser, actions: {haggle: 2, bluff: 2, order: 1, scan: 1, slip: 1}, abilities: [nothing-to-lose], background: guild, friend: auntie-lo, rival: veck, vice: luxury, load: light}
  tam: {playbook: deckhand, actions: {scrap: 2, clamber: 2, stitch: 2, order: 1}, abilities: [bulkhead], background: docks, friend: sato, rival: brick, vice: obligation, load: heavy}
