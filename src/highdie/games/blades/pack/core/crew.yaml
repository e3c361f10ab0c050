numbers:
  top_tier: 4
  rep_boxes: 12
  most_turf: 6
  heat_boxes: 9
  wanted_boxes: 4
  crew_coin_boxes: 4
  crew_xp: 8
  coin_per_tier: 8
  advance_stash: 2
  advance_boxes: 2
  starting_coin: 2
  starting_boxes: 2
  chosen_boxes: 2
  cohort_boxes: 2
  cohort_type_boxes: 2
  cohort_price: 2
  cohort_activities: 2
  cohort_types: 2
  cohort_traits: 2
  lair_activities: 2
  rigging_kinds: 2
  seizure_anger: 2
  seizure_favor: 1

crew_abilities:
  deadly:
    mode: offered
    modifiers: [{to: bonus_dot, amount: 3, when: {action: [hunt, prowl, skirmish]}}]
  accord:
    mode: automatic
    modifiers: [{to: ally_turf, amount: 3}]
  all-hands:
    mode: offered
    modifiers: [{to: cohort_activities}]
  anointed:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {roll: resistance}}
      - {to: dice, offered: true, when: {roll: recover}, words: healing}
  death-veil:
    mode: automatic
    modifiers: [{to: ignore_killing}]
  fiends:
    mode: automatic
    modifiers: [{to: wanted_turf}]
  forged-in-the-fire:
    mode: automatic
    modifiers: [{to: dice, when: {roll: resistance}}]
  high-society:
    mode: offered
    modifiers:
      - {to: downtime_heat, amount: -1}
      - {to: dice, offered: true, when: {gather: true, roll: [action, gathering]}}
  just-passing-through:
    mode: offered
    modifiers:
      - {to: downtime_heat, amount: -1}
      - {to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], heat: [0, 1, 2, 3, 4]}}
  no-traces:
    mode: automatic
    modifiers: [{to: quiet_rep}, {to: no_heat_rep}]
  pack-rats:
    mode: automatic
    modifiers: [{to: dice, when: {roll: acquire_asset}}]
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
  war-dogs:
    mode: automatic
    modifiers: [{to: keep_hold_at_war}, {to: keep_activities_at_war}]

grounds:
  hunting-grounds:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {gather: true, roll: [action, gathering]}}
      - {to: grounds_activities}

reputations: {ambitious: {}, brutal: {}, daring: {}, honorable: {}, professional: {}, savvy: {}, subtle: {}, strange: {}}
gang_types: {adepts: {}, rooks: {}, rovers: {}, skulks: {}, thugs: {}}
edges: {fearsome: {}, independent: {}, loyal: {}, tenacious: {}}
flaws: {principled: {}, savage: {}, unreliable: {}, wild: {}}

crew_xp_triggers:
  trade: {from_type: true}
  station: {}
  reputation: {}
  nature: {}

suggestions:
  experts: {of: expert}

operations:
  accident: {}
  acquisition: {}
  arms: {}
  battle: {}
  burglary: {}
  consecration: {}
  contraband: {}
  disappearance: {}
  espionage: {}
  extortion: {}
  murder: {}
  passengers: {}
  ransom: {}
  robbery: {}
  sabotage: {}
  sacrifice: {}
  sale: {}
  show-of-force: {}
  socialize: {}
  supply: {}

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
