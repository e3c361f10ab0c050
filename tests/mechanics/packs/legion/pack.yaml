# This pack tries the structures of several games at once: lists, links, factions, prices and rolled activities.
id: legion
name: Legion
version: 1.0.0
credit: Written for highdie.
licence: MIT
needs: [core]

numbers: {ration: 2}

sheets:
  legion: {links: {camp: place}}
  place: {many: true}
  enemy: {secret: true}

tracks:
  morale: {sheet: legion, most: 10, start: 5, group: spirits, look: dots}
  rookies: {sheet: legion, most: 20, start: 10}
  supply: {sheet: legion, most: 3 + legion.carts}
  carts: {sheet: legion, most: 3}
  assets: {sheet: place, most: 4}
  unrest: {sheet: place, most: 4, look: clock}
  menace: {sheet: enemy, most: 9}
  trust: {sheet: faction, least: -3, most: 3}
  grit: {sheet: character, most: 3}
  fame: {sheet: crew, most: 6}

lists:
  quirks: {sheet: character, rows: 2, boxes: {ready: 1}}
  wagons: {sheet: legion, boxes: {damaged: 1}}

playbooks:
  veteran: {tracks: {grit: 2}}
crew_types:
  train: {tracks: {carts: 2, fame: 1}}

prices:
  push: {me.quirks.ready: 1}
  activity: {legion.supply: 1}

formulas:
  resistance_levels: by_band(0, 1, 2, 2)

abilities:
  stubborn:
    modifiers: [{to: dice, if: me.stress >= 5, when: {roll: action}}]
    triggers:
      - {after: night, do: [{add: me.grit}]}
      - {after: roll, when: {roll: action, band: critical}, do: [{add: me.stress, by: -2}, {say: cheer}]}

upgrades:
  banner: {boxes: 2, triggers: [{after: night, do: [{add: legion.morale}]}]}

rules:
  dig_in:
    pay: {me.grit: 1}
    excludes: [bargain]
    modifiers: [{to: position, offered: true, if: me.grit > 0, when: {roll: action, position: desperate}}]
  scouts:
    pay: {legion.supply: 1}
    modifiers: [{to: dice, offered: true, when: {roll: [engagement, forage]}}]
  campaign:
    triggers:
      - {after: empty, when: {track: morale}, do: [{add: legion.rookies, by: -excess}]}
      - {after: payoff, do: [{add: legion.camp.unrest, by: result.heat}]}
      - {after: full, when: {track: unrest}, do: [{set: it.unrest, to: 0}, {offer: quell}, {add: enemy.menace}]}
      - {after: full, when: {track: stress}, do: [{add: legion.morale, by: -1}]}
      - {after: phase, when: {left: score}, do: [{add: legion.morale, by: -numbers.ration}]}
      - {after: full, when: {track: fame}, do: [{set: crew.fame, to: 0}]}
      - {after: empty, when: {track: fame}, do: [{set: crew.fame, to: 6}, {add: crew.rep}]}

moves:
  liberty:
    gm: true
    do: [{each: character, add: me.stress, by: -3}, {each: place, add: it.unrest, by: -1}]
  quell:
    inputs: {where: place}
    do: [{add: where.assets, by: -1}]
  court:
    inputs: {whom: faction, how: action}
    dice: how + whom.trust
    do: [{add: whom.trust, by: "by_band(-1, 0, 1, 2)"}]
  mend:
    inputs: {wagon: wagons}
    if: wagon.damaged
    do: [{set: wagon.damaged, to: 0}, {add: legion.morale, by: count(legion.wagons) - count(legion.wagons.damaged)}]
  invest:
    inputs: {part: {one_of: [legion.carts, legion.morale]}}
    pay: {crew.coin: part + 1}
    do: [{add: part}]
  forage:
    activity: true
    dice: legion.camp.assets
    do: [{add: legion.supply, by: "by_band(0, 1, 2, 3)"}]
    outcomes:
      bad: [{add: legion.camp.unrest, by: 2}, {offer: liberty}]

text:
  en:
    abilities:
      stubborn: {name: Stubborn, cheer: The ranks cheer}
    moves:
      court: {name: Court a faction, text: Win a faction over., bad: They take offence}
  fr:
    tracks: {morale: Moral}
