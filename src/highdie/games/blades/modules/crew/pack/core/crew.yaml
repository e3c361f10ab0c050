numbers:
  top_tier: 4
  rep_boxes: 12
  crew_coin_boxes: 4
  coin_per_tier: 8
  advance_boxes: 2
  starting_coin: 2
  starting_boxes: 2
  chosen_boxes: 2
  score_rep: 2
  tithe_coin: 1

crew_abilities:
  deadly:
    mode: offered
    modifiers: [{to: bonus_dot, amount: 3, when: {action: [hunt, prowl, skirmish]}}]
  anointed:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {roll: resistance}}
      - {to: dice, offered: true, when: {roll: recover}, words: healing}
  high-society:
    mode: offered
    modifiers:
      - {to: downtime_heat, amount: -1}
      - {to: dice, offered: true, when: {gather: true, roll: [action, gathering]}}
  no-traces:
    mode: automatic
    modifiers: [{to: quiet_rep}]
    triggers: [{after: phase, when: {left: downtime, heat: 0}, do: [{add: crew.rep}]}]
  patron:
    mode: automatic
    modifiers: [{to: half_tier_price}]
  predators:
    mode: automatic
    modifiers: [{to: dice, when: {roll: engagement, plan: [stealth, deception], operation: murder}}]
  second-story:
    mode: offered
    modifiers:
      - {to: dice, when: {roll: engagement, plan: stealth}}
      - {to: dice, offered: true, when: {roll: engagement, plan: [assault, deception, occult, social, transport]}}
  synchronized:
    mode: automatic
    modifiers: [{to: shared_sixes}]

grounds:
  hunting-grounds:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {gather: true, roll: [action, gathering]}}
      - {to: grounds_activities}

reputations: {ambitious: {}, brutal: {}, daring: {}, honorable: {}, professional: {}, savvy: {}, subtle: {}, strange: {}}

# For a crew without a type.
crew_contacts:
  academic: {}
  anarchist: {}
  arms-dealer: {}
  blacksmith: {}
  bounty-hunter: {}
  collector: {}
  deal-broker: {}
  dilettante: {}
  dock-worker: {}
  drug-dealer: {}
  explorer: {}
  gang-boss: {}
  magistrate: {}
  merchant: {}
  noble: {}
  occultist: {}
  physicker: {}
  tavern-owner: {}
  ward-boss: {}

upgrades:
  boat-house:
    group: lair
    boxes: 2
    mode: text
  carriage-house:
    group: lair
    boxes: 2
    mode: text
  quarters:
    group: lair
    mode: text
  secure-lair:
    group: lair
    boxes: 2
    mode: text
  vault:
    group: lair
    boxes: 2
    first_box: [{to: coin_limit, amount: 4}]
    mode: automatic
    modifiers: [{to: coin_limit, amount: 8}]
  underground-maps-and-passkeys:
    mode: text
  camouflage:
    mode: text

formulas:
  tier_cost: tier * numbers.coin_per_tier
  tithe: crew.tier + numbers.tithe_coin
