topics:
  crew:
    chapter: crew
    name: Crew types
    text: The crew is a character that you all share, and its type is the kind of crime that it lives by.
    rule: >-
      A new crew is tier 0 with a strong hold, {starting_coin} coin, a lair, a reputation, one ability and a few
      upgrades.
    lists: crew_types
    see: tier crew-abilities upgrades grounds lair
    explains: founding/type founding/reputation dialogs/crew_identity
  lair:
    chapter: crew
    name: Lair and reputation
    text: The lair is the crew's base, and its reputation is one word for how the underworld sees it.
    rule: It takes a score to win back a lair that is lost.
    see: claims crew-xp upgrades
    explains: founding/reputation dialogs/lair forms/move_lair
  tier:
    chapter: crew
    name: Tier
    text: How big and rich a group is, which sets the quality of its gear and the size of its gangs.
    rule: >-
      Yours runs from 0 to {top_tier}. You roll it whenever the crew's standing is
      tested. Against a higher tier you often have less effect, and a score earns more rep.
    see: develop hold factors
    explains: crew.tier forms/tier_roll forms/develop crew/standing
    text_without_cohorts: How big and rich a group is, which sets the quality of its gear.
  hold:
    chapter: crew
    name: Hold
    text: How firmly a group keeps its tier, either weak or strong.
    rule: >-
      Losing hold turns strong into weak. If it is weak already, a tier is lost instead. A crew with no tier left to
      lose finds its lair under threat.
    see: develop war
    explains: crew.tier forms/develop crew/standing
  rep:
    chapter: crew
    name: Rep
    also: reputation
    text: The name that the crew has made, which lets it develop once the track is full.
    rule: The track has {rep_boxes} boxes. Rep comes from scores, and stops at the end of the track.
    see: develop claims payoff
    explains: crew.rep forms/payoff aftermath/payoff
  develop:
    chapter: crew
    name: Development
    text: A full rep track makes a weak hold strong, or lets a strong crew buy the next tier.
    rule: >-
      The new tier costs {coin_per_tier} coin times its number, and leaves your hold weak. Members can chip in. Either
      way, rep goes back to zero.
    see: rep tier hold
    explains: forms/develop aftermath/crew crew/standing
  crew-abilities:
    chapter: crew
    name: Crew abilities
    text: Advantages that belong to the whole crew, and so to each of its members.
    rule: The crew starts with one.
    lists: crew_abilities
    see: crew-xp
    explains: founding/ability
  upgrades:
    chapter: crew
    name: Upgrades
    text: Lasting improvements to the crew's lair, training and gear.
    rule: Some upgrades improve with each box, and others do nothing until all of theirs are marked.
    lists: upgrades
    see: crew-xp cohorts
    explains: founding/upgrades forms/crew_advance forms/choose_rigging
    text_without_advancement: Lasting improvements to the crew's lair and gear.
  grounds:
    chapter: crew
    name: Hunting grounds
    text: The few streets where the crew works best, at the kind of operation that it favors.
    rule: Preparing such a job there gives a die on gathering information.
    see: gather downtime
    explains: founding/grounds
  payoff:
    chapter: aftermath
    name: Payoff
    text: After a score the crew collects its coin and rep.
    rule: >-
      The {gm} sets the coin by the size of the job. Rep is {score_rep}, with one more for each tier that the target
      stands above you and one fewer for each below, down to none. A job that nobody hears of earns none.

      A local boss may expect a cut, the tithe, which is your tier plus {tithe_coin} in coin.
    see: loot rep heat entanglement
    explains: forms/payoff aftermath/payoff
  loot:
    chapter: aftermath
    name: Loot
    text: Coin from a payoff that has not been shared out yet.
    rule: Anyone can move it to the crew's store, to pockets or to stashes. The crew pays its bills from loot first.
    see: coin stash
    explains: forms/divide_loot aftermath/loot crew.loot

paragraphs:
  fortune.crew: The crew's tier often gives the dice.
  coin.crew: The crew can hold {crew_coin_boxes} until it builds a vault, and pays for a new tier in coin.
  game.crew: After the score the crew is paid.
