# The example of docs/design/games-as-data.md.
id: freighter
name: Freighter
version: 1.0.0
credit: Written for highdie.
licence: MIT
needs: [core]
without: [vice]

sheets:
  ship: {}
  system: {many: true}

tracks:
  gambits: {sheet: ship, most: 6}
  engines: {sheet: ship, most: 4, start: 1}
  engine_damage: {sheet: ship, most: ship.engines}
  patrols: {sheet: system, most: 8}
  debt: {sheet: character, most: 4}

rules:
  gambit:
    pay: {ship.gambits: 1}
    modifiers: [{to: dice, offered: true, when: {roll: action}}]
    triggers:
      - after: roll
        when: {roll: action, position: risky, band: [full, critical]}
        if: not used("gambit")
        do: [{add: ship.gambits}]
      - {after: phase, when: {phase: score}, do: [{set: ship.gambits, to: 2}]}
  collectors:
    triggers:
      - {after: full, when: {track: debt}, do: [{set: it.debt, to: 0}, {add: crew.heat, by: 3}]}

moves:
  outrun:
    inputs: {where: system, burn: {most: 2}}
    pay: {me.stress: burn}
    dice: ship.engines - ship.engine_damage + burn
    outcomes:
      bad: [{add: where.patrols, by: 2}, {add: ship.engine_damage}]
      partial: [{add: where.patrols}]
  repair:
    activity: true
    if: ship.engine_damage > 0
    pay: {crew.coin: 1}
    do: [{add: ship.engine_damage, by: -1}]
  borrow:
    do: [{add: me.coin}, {add: me.debt}]

formulas:
  resistance_cost: by_band(3, 2, 1, 0)
