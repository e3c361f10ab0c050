# This pack gives Black Light a shared pool, a track, a priced option, triggers and moves.
id: cell
name: The Cell
game: black-light
version: 1.0.0
credit: Written for highdie.
licence: MIT
needs: [core]

sheets:
  cell: {}

tracks:
  favours: {sheet: cell, most: 4, start: 1}
  exposure: {sheet: character, most: 2}

rules:
  favour:
    pay: {cell.favours: 1}
    excludes: [bargain]
    modifiers: [{to: dice, offered: true, when: {roll: [action, hunt, tail]}}]
  watched:
    triggers:
      - {after: roll, when: {roll: action, band: bad, ritual: true}, do: [{add: me.exposure}]}
      - {after: full, when: {track: exposure}, do: [{set: me.exposure, to: 0}, {add: me.void}]}
      - {after: home, do: [{add: cell.favours}]}

talents:
  wired:
    play: automatic
    modifiers: [{to: dice, if: me.stress >= 3, when: {roll: hunt}}]

moves:
  tail:
    inputs: {skill: skill}
    pay: {me.stress: 1}
    dice: skill + 1
    outcomes:
      full: [{add: me.tokens}]

text:
  en:
    talents: {wired: Wired}
