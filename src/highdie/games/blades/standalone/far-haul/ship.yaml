# The ship is the crew's sheet, so the crew's tier is its quality and the crew type is its class.
sheets:
  crew: {links: {at: system}}
  system: {many: true}
  planet: {many: true, links: {orbits: system}}

tracks:
  gambits: {sheet: crew, most: 6}
  refresh: {sheet: crew, most: 6, start: 2, group: books, look: dots}
  engines: {sheet: crew, most: 4, group: systems, look: dots}
  hull: {sheet: crew, most: 4, group: systems, look: dots}
  comms: {sheet: crew, most: 4, group: systems, look: dots}
  weapons: {sheet: crew, most: 4, group: systems, look: dots}
  engines_damage: {sheet: crew, most: crew.engines, group: damage}
  hull_damage: {sheet: crew, most: crew.hull, group: damage}
  comms_damage: {sheet: crew, most: crew.comms, group: damage}
  weapons_damage: {sheet: crew, most: crew.weapons, group: damage}
  upkeep_due: {sheet: crew, most: 1, group: books}
  skipped: {sheet: crew, most: 6, group: books}
  debt: {sheet: crew, most: 12, group: books}
  heat: {sheet: system, most: 8}
  wanted: {sheet: system, most: 4, look: dots}
  wealth: {sheet: planet, most: 4, look: dots}
  crime: {sheet: planet, most: 4, look: dots}
  tech: {sheet: planet, most: 4, look: dots}
  weird: {sheet: planet, most: 4, look: dots}
  jobs: {sheet: faction, most: 3}

lists:
  modules: {sheet: crew, rows: 8, boxes: {damaged: 1}}

rules:
  gambit:
    pay: {crew.gambits: 1}
    modifiers: [{to: dice, offered: true, when: {roll: action}}]
    triggers:
      - after: roll
        when: {roll: action, position: risky, band: [full, critical]}
        if: not used("gambit") and not used("all-in")
        do: [{add: crew.gambits}]
      - {after: phase, when: {phase: score}, do: [{set: crew.gambits, to: crew.refresh}]}
  patrols:
    triggers:
      - {after: payoff, do: [{offer: draw_heat}]}
      - {after: full, when: {track: heat}, do: [{add: it.wanted}, {set: it.heat, to: excess}]}
  running-costs:
    triggers:
      - {after: payoff, do: [{set: crew.upkeep_due, to: 1}, {offer: pay_upkeep}]}

moves:
  roll_engines: {dice: crew.engines - crew.engines_damage}
  roll_hull: {dice: crew.hull - crew.hull_damage}
  roll_comms: {dice: crew.comms - crew.comms_damage}
  roll_weapons: {dice: crew.weapons - crew.weapons_damage}
  damage_system:
    gm: true
    inputs: {part: {one_of: [crew.engines_damage, crew.hull_damage, crew.comms_damage, crew.weapons_damage]}}
    do: [{add: part}]
  repair_system:
    activity: true
    inputs: {part: {one_of: [crew.engines_damage, crew.hull_damage, crew.comms_damage, crew.weapons_damage]}}
    if: part
    pay: {crew.coin: numbers.repair_coin}
    do: [{add: part, by: -1}]
  repair_module:
    activity: true
    inputs: {module: modules}
    if: module.damaged
    do: [{set: module.damaged, to: 0}]
  pay_upkeep:
    if: crew.upkeep_due
    pay: {crew.coin: (crew.tier + crew.engines + crew.hull + crew.comms + crew.weapons) // numbers.upkeep_share}
    do: [{set: crew.upkeep_due, to: 0}, {set: crew.skipped, to: 0}]
  skip_upkeep:
    if: crew.upkeep_due
    dice: crew.skipped + 1
    do: [{set: crew.upkeep_due, to: 0}, {add: crew.skipped}]
    outcomes:
      full: [{offer: damage_system}]
  borrow:
    inputs: {amount: {least: 1, most: 4}}
    if: crew.debt + amount <= 12
    do: [{add: crew.coin, by: amount}, {add: crew.debt, by: amount}]
  repay:
    inputs: {amount: {least: 1, most: 12}}
    if: amount <= crew.debt
    pay: {crew.coin: amount}
    do: [{add: crew.debt, by: -amount}]
  draw_heat:
    gm: true
    inputs: {where: system, amount: {most: 8}}
    do: [{add: where.heat, by: amount}]
  lie_low:
    activity: true
    inputs: {where: system, using: action}
    if: where.heat
    dice: using
    outcomes:
      bad: [{add: where.heat, by: -1}]
      partial: [{add: where.heat, by: -2}]
      full: [{add: where.heat, by: -3}]
      critical: [{add: where.heat, by: -5}]
  trouble:
    gm: true
    inputs: {where: system}
    dice: where.wanted

overindulgences:
  tapped: null
  splurge: {do: [{add: crew.debt, by: 2, if: me.stash < 4}, {add: me.stash, by: -4, if: me.stash >= 4}]}
  boast: {do: [{add: crew.at.heat, by: 2}]}

crew_abilities:
  false-papers:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: [deception, transport]}}]
  regulars:
    mode: automatic
    modifiers: [{to: payoff_coin, when: {operation: [freight, passage]}}]
  old-hands:
    mode: automatic
    modifiers: [{to: shared_sixes}]
  scroungers:
    mode: automatic
    modifiers: [{to: dice, when: {roll: acquire_asset}}]
  first-aboard:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: assault}}]
  drilled:
    mode: offered
    modifiers: [{to: bonus_dot, amount: 3, when: {action: [pilot, patch, scrap]}}]
  wreck-rights:
    mode: automatic
    modifiers: [{to: payoff_coin, when: {operation: [salvage, recovery]}}]

upgrades:
  galley: {group: lair, mode: text}
  shuttle: {group: lair, boxes: 2, mode: text}
  false-deck: {group: lair, mode: text}
  grapples: {group: lair, mode: text}
  hidden-berth: {group: lair, mode: automatic, modifiers: [{to: movable_lair}]}
  rigging: {mode: automatic, modifiers: [{to: free_load, amount: 2}]}
  sick-bay: {group: lair, mode: automatic, modifiers: [{to: dice, when: {roll: recover}}]}
  strongbox: {group: lair, boxes: 2, first_box: [{to: coin_limit, amount: 4}], mode: automatic, modifiers: [{to: coin_limit, amount: 8}]}
  training-mind: {group: training, mode: automatic, modifiers: [{to: training_xp, when: {track: mind}}]}
  training-frame: {group: training, mode: automatic, modifiers: [{to: training_xp, when: {track: frame}}]}
  training-nerve: {group: training, mode: automatic, modifiers: [{to: training_xp, when: {track: nerve}}]}
  training-playbook: {group: training, mode: automatic, modifiers: [{to: training_xp, when: {track: playbook}}]}
  mastery: {group: training, boxes: 4, mode: automatic, modifiers: [{to: action_cap}]}

crew_contacts: {dockmaster: {}, broker: {}, breaker: {}, inspector: {}, chandler: {}}

crew_types:
  mule:
    abilities: [false-papers, regulars, old-hands, scroungers, drilled]
    operations: [freight, passage, smuggling]
    starting_upgrades: {galley: 1, false-deck: 1}
    tracks: {engines: 1, hull: 2, comms: 1, refresh: 2}
  kestrel:
    abilities: [first-aboard, wreck-rights, old-hands, scroungers, drilled]
    operations: [salvage, recovery, escort]
    starting_upgrades: {grapples: 1, training-frame: 1}
    tracks: {engines: 2, hull: 1, comms: 1, weapons: 1, refresh: 1}

operations: {freight: {}, passage: {}, smuggling: {}, salvage: {}, recovery: {}, escort: {}}
plans: {assault: {}, deception: {}, stealth: {}, social: {}, transport: {}}
crafts: {mundane: {}}
