# This pack keeps only the core, throws eight-sided dice, and has its own stress, harm and resistance.
id: spark
name: Spark
version: 1.0.0
credit: Written for highdie.
licence: MIT
standalone: true
needs: [core]
without: [stress, harm, load, advancement, factions, crew, downtime]
replaces: [actions, attributes, abilities]

numbers: {die_sides: 8, partial_face: 5, full_face: 7}
actions: {move: {}, talk: {}}

tracks:
  drive: {sheet: character, most: 9, start: 2}
  stress: {sheet: character, most: 3}
  hurt: {sheet: character, most: 4, takes: harm}

prices:
  push: {me.drive: 2}
  assist: {helper.drive: 1}
  flashback: {me.stress: cost}

rules:
  flow:
    triggers:
      - after: roll
        when: {roll: action}
        if: not used("push") and not used("assist")
        do: [{add: me.drive, by: "by_band(0, 1, 2, 3)"}]
      - {after: full, when: {track: hurt}, do: [{set: me.hurt, to: 0}, {add: me.stress}]}

moves:
  resist:
    inputs: {spend: {least: 1, most: 9}}
    pay: {me.drive: spend}
    dice: spend
    outcomes:
      partial: [{reduce: consequence}]
      full: [{reduce: consequence, by: 9}]
