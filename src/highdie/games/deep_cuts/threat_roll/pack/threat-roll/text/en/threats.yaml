threat_outcomes: {avoided: Avoided, reduced: Reduced, suffered: Suffered}

option_groups: {threat-roll-rules: "Deep Cuts: threat rolls"}

options:
  threat_reduction:
    name: Levels that reducing a threat takes off
    text: "Unverified: the default is 1"
    group: threat-roll-rules
  edge_for_each_six:
    name: Each 6 past the first gives an edge
    text: "Unverified: it is on by default. Otherwise a roll gives one at most"
    group: threat-roll-rules
  edge_on_any_roll:
    name: A critical on any other roll gives an edge
    text: "Unverified: it is off by default"
    group: threat-roll-rules
  assist_stress: {text: "Unverified with threat rolls: the default is 1", group: threat-roll-rules}
  push_stress: {text: Threat rolls do not use it}
  resistance_stress: {text: Threat rolls do not use it}

fields:
  characters.edge: {name: edge, up: "{who} gains {n} edge", down: "{who} has {n} less edge"}

abilities:
  daredevil:
    text: On a desperate roll you can take +1d now, at the price of −1d to push against whatever comes of it.
  expertise:
    text: Pick one action. With threat rolls leading costs no stress, so agree with the table what this does for you.

crew_abilities:
  synchronized:
    text: With threat rolls each member of a group has their own result, so agree with the table what this does for you.

messages:
  Resist: Push
  "Resist with {attribute}": "Push with {attribute}"
  "resist {dice}d": "push {dice}d"
  Resist for them: Push for them
  "{name} resists with {attribute}": "{name} pushes with {attribute}"
  "A consequence can be resisted only once.": You can push against a consequence only once.
  "{stress} stress, minus your highest die": up to 3 stress
  the best roll counts: all face the same threats
  "Everyone who joins rolls, and the best result counts for all.": >-
    You roll first. Everyone who follows then rolls against the same threats, and you may push for them.
