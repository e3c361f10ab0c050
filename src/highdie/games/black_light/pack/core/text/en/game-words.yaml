# A pack's `terms` rename these words in any language. A translation gives the singular that its messages use, a comma
# and the plural, with a slash between two ways of writing one of them.
game_words:
  agent: agent, agents
  bond: bond, bonds
  burden: burden, burdens
  cache: cache, caches
  drive: drive, drives
  gold: gold
  grit: grit
  handler: handler, handlers
  harm: harm
  hunt: hunt, hunts
  incursion: incursion, incursions
  panic: panic
  skill: skill, skills
  stress: stress
  talent: talent, talents
  token: token, tokens
  trauma: trauma, traumas
  void: void
