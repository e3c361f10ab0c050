topics:
  crew:
    chapter: crew
    name: Crew types
    text: The crew is a character that you all share, and its type is the kind of crime that it lives by.
    rule: >-
      A new crew is tier 0 with a strong hold, {starting_coin} coin, a lair, a reputation, one ability and a few
      upgrades. Its hunting grounds, its upgrades and its favorite contact make its first friends and foes among the
      factions.
    lists: crew_types
    see: tier crew-abilities upgrades grounds lair
    explains: founding/type founding/reputation dialogs/crew_identity
  lair:
    chapter: crew
    name: Lair and reputation
    text: The lair is the crew's base, and its reputation is one word for how the underworld sees it.
    rule: >-
      Living up to the reputation earns crew xp. While the lair is lost your claims stop working, all but the prison's
      own, and it takes a score to get one back.
    see: claims crew-xp upgrades
    explains: founding/reputation dialogs/lair forms/move_lair
  tier:
    chapter: crew
    name: Tier
    text: How big and rich a crew or faction is, which sets the quality of its gear and the size of its gangs.
    rule: >-
      Yours runs from 0 to {top_tier}, and a faction's can be higher. You roll it to acquire assets, in prison, and
      whenever the crew's standing is tested. Against a higher tier you often have less effect, and a score earns more
      rep.
    see: develop hold factors
    explains: crew.tier forms/tier_roll forms/develop crew/standing
  hold:
    chapter: crew
    name: Hold
    text: How firmly a crew or faction keeps its tier, either weak or strong.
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
    rule: >-
      The track has {rep_boxes} boxes, and each turf that you hold stands in for one, up to {most_turf}. Rep comes from
      scores, and stops at the end of the track. It can also buy downtime activities and settle some entanglements.
    see: develop claims payoff
    explains: crew.rep forms/payoff aftermath/payoff
  develop:
    chapter: crew
    name: Development
    text: A full rep track makes a weak hold strong, or lets a strong crew buy the next tier.
    rule: >-
      The new tier costs {coin_per_tier} coin times its number, and leaves your hold weak. Members can chip in. Either
      way, rep goes back to zero and turf stays.
    see: rep tier hold
    explains: forms/develop aftermath/crew crew/standing
  crew-xp:
    chapter: crew
    name: Crew xp
    text: At {crew_xp} xp the crew advances, gaining an ability or {advance_boxes} upgrade boxes.
    rule: >-
      At the end of the night mark up to {trigger_xp} for each trigger below. Each advance also pays every member stash
      equal to the tier plus {advance_stash}.
    lists: crew_xp_triggers
    see: crew-abilities upgrades
    explains: dialogs/crew_xp forms/review_crew_xp forms/crew_advance prompts/crew_advance prompts/crew_xp_review aftermath/crew crew/standing
  crew-abilities:
    chapter: crew
    name: Crew abilities
    text: Advantages that belong to the whole crew, and so to each of its members.
    rule: The crew starts with one, and an advance can buy another.
    lists: crew_abilities
    see: crew-xp
    explains: founding/ability
  upgrades:
    chapter: crew
    name: Upgrades
    text: Lasting improvements to the crew's lair, training and gear.
    rule: >-
      An advance marks {advance_boxes} boxes. Some upgrades improve with each box, and others do nothing until all of
      theirs are marked.
    lists: upgrades
    see: crew-xp cohorts
    explains: founding/upgrades forms/crew_advance forms/choose_rigging
  grounds:
    chapter: crew
    name: Hunting grounds
    text: The few streets where the crew works best, at the kind of operation that it favors.
    rule: >-
      Preparing such a job there gives a die on gathering information, and one free downtime activity toward it. Some
      faction already runs the district. A new crew pays it 1 coin to be left alone, or 2 to gain a status, or pays
      nothing and loses one.
    see: gather downtime
    explains: founding/grounds
  claims:
    chapter: crew
    name: Claims and turf
    text: Places and rackets that the crew has taken, each of which does you some good until it is lost.
    rule: >-
      Every claim is somebody's, so taking one is a score. It costs {seizure_anger} status with the owner, and can gain
      {seizure_favor} with their enemies. The map suggests an order, and the {gm} may make it harder to skip ahead.

      Turf is a claim that shortens the rep track. A claim with an income pays once in a downtime: roll your tier, and
      take the highest die minus your heat in coin.
    lists: claims
    see: rep status lair prison-claims
    explains: forms/seize_claim forms/claim_income forms/move_lair dialogs/claim dialogs/lair
  cohorts:
    chapter: crew
    name: Cohorts
    also: gangs experts
    text: Hired help, either a whole gang or one expert, which rolls its quality for the work that it knows.
    rule: >-
      A gang's quality and scale, which is its size, both equal your tier. An expert is one person, with quality one
      above it. Outside its own kind of work a cohort rolls zero dice. Send it alone, or lead it in a group action. A
      new one takes {cohort_boxes} upgrade boxes.
    lists: gang_types
    see: edges cohort-harm group-action quality
    explains: forms/cohort_roll dialogs/cohort dialogs/new_cohort founding/upgrades
  edges:
    chapter: crew
    name: Edges and flaws
    text: What a cohort is like, with a flaw to match each edge.
    rule: It has at most {cohort_traits} of each. They change no dice, and guide the {gm} in how it behaves.
    lists: edges flaws
    see: cohorts
    explains: forms/describe_cohort founding/details
  cohort-harm:
    chapter: crew
    name: Harm to a cohort
    text: A cohort's harm adds up, from weakened to destroyed.
    rule: >-
      It heals one level in a downtime, or two if a scoundrel spends an activity on it. Replacing a destroyed one costs
      your tier plus {cohort_price} in coin, and {cohort_activities} activities.
    lists: cohort_harm
    see: cohorts
    explains: forms/harm_cohort forms/cohort_recover forms/replace_cohort

  factions:
    chapter: world
    name: Factions
    text: The other powers of the city, each with a tier, a hold and goals of its own.
    rule: >-
      A goal is a clock. Between scores the {gm} ticks it by choice, or rolls the faction's tier: from 1 to 3 ticks
      {limited_ticks}, 4 or 5 ticks {standard_ticks}, 6 ticks {great_ticks} and a critical {extreme_ticks}. A score
      aimed at a faction's weak spot can cost it hold.
    see: status tier hold
    explains: forms/add_factions forms/add_goal dialogs/faction dialogs/goals dialogs/goal_rolls
  status:
    chapter: world
    name: Status
    text: What a faction thinks of the crew, from −3 at war to +3 as allies.
    rule: >-
      A score costs 1 or 2 with those it hurts and may gain 1 with those it helps, unless nobody learns who did it.
      Favors done or refused move it too.
    lists: statuses
    see: war factions
    explains: founding/contact dialogs/faction
  war:
    chapter: world
    name: War
    text: At status −3 a faction is out to destroy you, and the whole crew feels it.
    rule: >-
      Each score brings {war_heat} more heat, income from claims is halved, and your free downtime activities drop to
      {war_activities}. Your hold is a level lower, which costs a tier if it was weak. Several wars are no worse than
      one. It ends when you agree on a new status or wipe the enemy out, and the lost hold or tier then comes back.
    see: status hold
    explains: forms/end_war
