# A pack's `terms` rename these words in any language. A translation gives the singular that its messages use, a comma
# and the plural, with a slash between two ways of writing one of them.
game_words:
  action: action, actions
  advance: advance, advances
  armor: armor
  attribute: attribute, attributes
  bargain: bargain, bargains
  claim: claim, claims
  clock: clock, clocks
  cohort: cohort, cohorts
  coin: coin, coins
  consequence: consequence, consequences
  contact: contact, contacts
  crew: crew, crews
  downtime: downtime
  effect: effect, effects
  engagement: engagement, engagements
  entanglement: entanglement, entanglements
  faction: faction, factions
  flashback: flashback, flashbacks
  gang: gang, gangs
  gm: GM
  harm: harm
  heat: heat
  heritage: heritage, heritages
  hold: hold
  lair: lair, lairs
  load: load, loads
  payoff: payoff, payoffs
  playbook: playbook, playbooks
  position: position, positions
  rep: rep
  ritual: ritual, rituals
  score: score, scores
  scoundrel: scoundrel, scoundrels
  stash: stash, stashes
  status: status, statuses
  stress: stress
  tier: tier, tiers
  trauma: trauma, traumas
  turf: turf
  upgrade: upgrade, upgrades
  vice: vice, vices
  wanted level: wanted level, wanted levels
  xp: xp
