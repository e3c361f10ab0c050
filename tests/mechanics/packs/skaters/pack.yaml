# This pack has each way in which Slugblaster differs from Blades in structure. Its prices and tables are our own.
id: skaters
name: Skaters
version: 1.0.0
credit: Written for highdie.
licence: MIT
standalone: true
needs: [core]
without: [stress, harm, load, advancement, downtime, heat, claims, cohorts]
replaces: [actions, attributes, abilities, crew_abilities]

# Nobody has a rating, so the one action is rolled with the die that everyone has.
numbers: {action_dots: 1}
actions: {try: {}}

tracks:
  trouble: {sheet: character, most: 8, paid: mark}
  style: {sheet: character, most: 10}
  boost: {sheet: character, most: 4, start: 2, group: turbo}
  kick: {sheet: character, most: 4, start: 2, group: turbo}
  gear_boost: {sheet: character, most: 2, start: 1, group: turbo}
  traits: {sheet: character, most: 5, group: growth}
  coils: {sheet: character, most: 4, group: components}
  discs: {sheet: character, most: 4, group: components}
  gems: {sheet: character, most: 4, group: components}
  lenses: {sheet: character, most: 4, group: components}
  hype: {sheet: crew, most: 4, start: 1}
  crew_style: {sheet: crew, most: 30}
  fame: {sheet: crew, most: 5, look: dots}

lists:
  slams: {sheet: character, rows: 3}
  dooms: {sheet: character}
  legacies: {sheet: character}
  mods: {sheet: character, rows: 4, boxes: {installed: 1}}

rules:
  one_die:
    modifiers: [{to: dice, when: {roll: action}}]
  own_boost:
    pay: {me.boost: 1}
    modifiers: [{to: dice, offered: true, when: {roll: action}}]
  geared_boost:
    pay: {me.gear_boost: 1}
    modifiers: [{to: dice, offered: true, when: {roll: action}}]
  hyped_boost:
    pay: {crew.hype: 1}
    modifiers: [{to: dice, offered: true, when: {roll: action}}]
  own_kick:
    pay: {me.kick: 1}
    modifiers: [{to: effect, offered: true, when: {roll: action}}]

abilities:
  lucky:
    modifiers: [{to: least_result, offered: true, when: {roll: action}}]
    triggers:
      - after: roll
        when: {roll: action}
        if: used("lucky") and highest < numbers.partial_face
        do: [{add: me.trouble}]

moves:
  nope:
    pay: {me.trouble: 2}
    do: [{reduce: consequence, by: 9}]
  style_beat:
    pay: {me.style: 3}
    do: [{add: me.traits}]
  trouble_beat:
    if: me.trouble >= 4
    do: [{add: me.trouble, by: -4}, {add: me.style}]
  share_style:
    inputs: {amount: {least: 1, most: 10}}
    pay: {me.style: amount}
    do: [{add: crew.crew_style, by: amount}]
  get_famous:
    if: crew.fame < 5
    pay: {crew.crew_style: 5 + 2 * crew.fame}
    do: [{add: crew.fame}]
  opportunity:
    gm: true
    dice: 1 + crew.fame + count(faction.status > 0)
    outcomes:
      partial: [{add: crew.hype}]
      full: [{add: crew.crew_style, by: 2}]
  challenge:
    gm: true
    dice: 1 + count(faction.status < 0)
    outcomes:
      full: [{each: character, add: me.trouble}]
  install:
    inputs: {mod: mods, part: {one_of: [me.coils, me.discs, me.gems, me.lenses]}}
    if: not mod.installed
    pay: {part: 2}
    do: [{add: mod.installed}]

text:
  en:
    abilities: {lucky: Lucky}
    actions: {try: Try it}
    moves:
      opportunity: {name: Opportunity, bad: A quiet week, partial: Someone is watching, full: A sponsor calls}
