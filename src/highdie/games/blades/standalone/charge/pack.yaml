id: charge
name: Charge
version: 1.0.0
standalone: true
licence: CC BY 4.0
credit: >-
  This work is based on Charge, product of Fari RPGs (https://farirpgs.com/), developed and authored by René-Pier
  Deshaies-Gélinas, and licensed for our use under the Creative Commons Attribution 4.0 License
  (https://creativecommons.org/licenses/by/4.0/). This work is also based on Blades in the Dark (found at
  http://www.bladesinthedark.com/), product of One Seven Design, developed and authored by John Harper, and licensed for
  our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).
needs: [core]
without: [stress, harm, load, advancement, factions, crew, downtime,
  mark_coin, stash_coin, draw_stash, plan_score, engagement, set_phase, go_to_step, group_action, gather_information, withdraw,
  choose_playbook, choose_heritage, choose_background, choose_ability, write_ability, choose_contacts]
replaces: [attributes, actions, abilities, contacts, questions, retirements, operations, plans, engagement_questions]

numbers: {starting_momentum: 2, push_momentum: 2, assist_momentum: 1, stress_segments: 4}

actions:
  muscle: {}
  move: {}
  finesse: {}
  sneak: {}
  shoot: {}
  tinker: {}
  study: {}
  notice: {}
  bond: {}
  command: {}
  focus: {}
  sway: {}

sheets:
  force: {many: true}

tracks:
  momentum: {sheet: character, most: 12, start: numbers.starting_momentum}
  stress: {sheet: character, most: numbers.stress_segments, look: clock, takes: harm}
  taken_out: {sheet: character, most: 1, group: state}
  poised: {sheet: character, most: 1, group: state}
  milestones: {sheet: character, most: 4, group: growth, look: dots}
  goal: {sheet: force, most: 8, look: clock}

lists:
  details: {sheet: character, rows: 5}
  condition: {sheet: character, rows: 1}
  attachments: {sheet: character, rows: 3, boxes: {broken: 1, mending: 4}}
  talents: {sheet: character, rows: 13, boxes: {die: 1, risk: 1, effect: 1}}
  methods: {sheet: force, rows: 3}

prices:
  push: {me.momentum: numbers.push_momentum}
  assist: {helper.momentum: numbers.assist_momentum}
  flashback: {me.momentum: cost}

rules:
  building-momentum:
    triggers:
      - after: roll
        when: {roll: action}
        # Whoever acts while taken out has pushed to do so.
        if: not used("push") and not used("assist") and not me.taken_out
        do: [{add: me.momentum, by: "by_band(0, 1, 2, 3)"}]
      - {after: night, do: [{each: character, set: me.momentum, to: numbers.starting_momentum}]}
  going-down:
    triggers:
      - {after: full, when: {track: stress}, do: [{set: me.stress, to: 0}, {set: me.taken_out, to: 1}, {say: out}]}
  poise:
    modifiers: [{to: position, if: me.poised, when: {roll: action}}]
    triggers: [{after: roll, when: {roll: action}, do: [{set: me.poised, to: 0}]}]
  talent-die:
    modifiers: [{to: dice, offered: true, if: count(me.talents.die), when: {roll: action}}]
  talent-risk:
    modifiers: [{to: position, offered: true, if: count(me.talents.risk), when: {roll: action}}]
  talent-effect:
    modifiers: [{to: effect, offered: true, if: count(me.talents.effect), when: {roll: action}}]

moves:
  determination:
    inputs: {spend: {least: 1, most: 12}}
    pay: {me.momentum: spend}
    dice: spend
    outcomes:
      partial: [{reduce: consequence}]
      full: [{reduce: consequence, by: 9}]
      critical: [{reduce: consequence, by: 9}, {set: me.poised, to: 1}]
  break_attachment:
    inputs: {attachment: attachments}
    if: attachment.broken == 0
    do: [{set: attachment.broken, to: 1}, {reduce: consequence, by: 9}]
  mend_attachment:
    inputs: {attachment: attachments, using: action}
    if: attachment.broken
    dice: using
    outcomes:
      partial:
        - {add: attachment.mending, by: 2}
        - {set: attachment.broken, to: 0, if: attachment.mending == 4}
        - {set: attachment.mending, to: 0, if: attachment.broken == 0}
      full:
        - {add: attachment.mending, by: 2}
        - {set: attachment.broken, to: 0, if: attachment.mending == 4}
        - {set: attachment.mending, to: 0, if: attachment.broken == 0}
      critical:
        - {add: attachment.mending, by: 3}
        - {set: attachment.broken, to: 0, if: attachment.mending == 4}
        - {set: attachment.mending, to: 0, if: attachment.broken == 0}
  act_anyway:
    if: me.taken_out
    pay: {me.momentum: numbers.push_momentum}
    do: [{say: acts}]
  recover:
    inputs: {cleared: {least: 1, most: 4}}
    if: me.stress
    do: [{add: me.stress, by: -cleared}]
  take_dot:
    inputs: {raised: action}
    if: raised < numbers.action_dots
    pay: {me.milestones: 1}
    do: [{add: raised}]
  take_talent:
    pay: {me.milestones: 1}
    do: [{say: write}]
  next_scene:
    gm: true
    do: [{each: character, set: me.taken_out, to: 0}]
  milestone:
    gm: true
    do: [{each: character, add: me.milestones}]
  mission:
    gm: true
    inputs: {red: {most: 3}}
    dice: red

suggestions:
  names: {of: name}
  family-names: {of: family_name}
  features: {of: feature}

ready_made:
  imre: {actions: {muscle: 2, command: 2, move: 1, notice: 1, focus: 1}}
  noor: {actions: {sneak: 2, finesse: 2, move: 2, notice: 1}}
  teodor: {actions: {tinker: 2, study: 2, focus: 1, shoot: 1, notice: 1}}
  wren: {actions: {sway: 2, bond: 2, shoot: 1, study: 1, finesse: 1}}
