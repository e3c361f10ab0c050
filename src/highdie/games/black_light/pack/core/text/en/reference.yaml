# The rules reference. docs/reference/packs.md gives the fields of a topic.
chapters:
  basics: The basics
  acting: Actions
  nerves: Stress and Panic
  hunting: Hunts
  wounds: Harm
  agent: The Agent
  home: Home

topics:
  principles:
    chapter: basics
    name: How to play
    text: You say what your Agent does, the {gm} says what is waiting in the dark, and dice settle the risks.
    rule: >-
      You are Agents who hold back what is on the other side. The {gm} runs the game, one mission at a time, and a
      mission is called an incursion. Dice come out for only two kinds of deed: looking into something is a hunt, and
      taking a risk is an action roll.
    lists: principles
    see: hunt action-roll
  dice:
    chapter: basics
    name: Light and black dice
    text: Light dice are what you have going for you, and black dice come from Stress and Void.
    rule: >-
      The highest die of either color decides, and black wins a tie. So black dice make success likelier, but any black 1
      calls for a Panic roll. With no dice at all, throw two light ones and use the lower. No roll is a critical.
    see: action-roll stress void panic
    explains: forms/action forms/push results/action results/push
  clocks:
    chapter: basics
    name: Clocks
    text: A clock is a circle of segments that fills as something draws near, for good or ill.
    rule: Successes fill it by their effect, and the {gm} ticks one for a threat. When it is full, the thing happens.
    see: effect
    explains: forms/add_clock dialogs/clock
  tables:
    chapter: basics
    name: Rolling on a table
    text: A black die and a light die together pick one of a table's 36 rows.
    rule: The black die gives the tens and the light die the units. You may always choose a row instead, or write your own.
    see: background drive bond bag weapons
    explains: forms/roll_table

  action-roll:
    chapter: acting
    name: Action roll
    text: When you take a risk, roll light dice for what helps you and a black die for each Stress.
    rule: >-
      The table agrees on the stakes first. Your light dice come from the best one of a Skill's points, a piece of gear
      or your background, the last two being worth one die. A bargain, an assist and some Talents add more.

      A Ritual, or acting against another Agent, adds a black die for each Void. Stress dice are left out only if the
      {gm} says that your body and mind are both safe. From 1 to 3 is a failure, 4 or 5 a success with a complication,
      and 6 a clean success.
    lists: bands
    see: dice skills push bargain assist effect ritual
    explains: forms/action
  push:
    chapter: acting
    name: Pushing
    text: If you dislike an action's result, mark {push_stress} Stress and roll it all again.
    rule: >-
      The new Stress is rolled too, unless it brings a Trauma and clears the track. The new result stands even if it is
      worse. You can push again and again, but not once a black die has shown 1 or the roll has marked Void. Whoever
      assisted pays again for each push.

      With level 3 harm you can also push beforehand, at the same price, just to be able to act.
    see: stress grit panic
    explains: forms/push results/action results/push
  bargain:
    chapter: acting
    name: Devil's Bargain
    text: Gain a light die by agreeing to some trouble, which happens however the roll goes.
    rule: Anyone at the table can offer one, and you can take one on a roll. These are the usual prices.
    lists: bargains
    see: action-roll
    explains: forms/action
  assist:
    chapter: acting
    name: Assist
    text: Mark {assist_stress} Stress to give another Agent a light die.
    rule: They must want the help. You pay the same again each time that they push the roll.
    see: push
    explains: forms/action
  effect:
    chapter: acting
    name: Effect
    text: How much a success achieves, from zero through limited, standard and great to extreme.
    rule: >-
      The {gm} sets it, weighing potency, quality and scale. On a clock, limited ticks {limited_ticks}, standard
      {standard_ticks}, great {great_ticks} and extreme {extreme_ticks}. Expertise can raise it, and level 1 harm lowers it.
    see: clocks expertise
    explains: effects forms/grant_effect
  ritual:
    chapter: acting
    name: Rituals
    text: An action roll that calls on the other side, so it adds a black die for each Void and may mark more.
    rule: Anyone can try one, and the {gm} says what it could do. In every other way it is an ordinary action roll.
    see: void action-roll
  void:
    chapter: acting
    name: Void
    text: The hold that the other side has on you, rolled as black dice in a Ritual or against another Agent.
    rule_if_lost_at_void: >-
      If any black die is highest on such a roll, or ties for it, mark 1 Void. Each Talent gives you {void_per_talent}
      that never comes off, and only the {gm} can lower the rest. From {lost_at_void} Void, each new mark has the {gm}
      decide whether you are lost.
    rule: >-
      If any black die is highest on such a roll, or ties for it, mark 1 Void. Each Talent gives you {void_per_talent}
      that never comes off, and only the {gm} can lower the rest.
    see: dice talents ritual
    explains: dialogs/void prompts/void create/talents agents/skills

  stress:
    chapter: nerves
    name: Stress
    text: Each mark adds a black die to your actions, making both success and Panic likelier.
    rule: >-
      You start with {starting_stress}. More comes from pushing, assisting, feats, Stress rolls, Panic and some things
      that you meet. At {stress_boxes} you take a Trauma and it all clears. Going home brings it down to {home_stress}
      if it is higher.
    see: stress-roll panic trauma
    explains: forms/mark_stress forms/deal_stress forms/stress_roll forms/panic create/stress
  stress-roll:
    chapter: nerves
    name: Stress roll
    text: Roll one die, and mark 1 Stress if it beats the Stress that you have.
    rule: The {gm} calls for it at moments like these, and you can also volunteer for one.
    lists: stress_triggers
    see: stress
    explains: forms/stress_roll forms/call_for_stress prompts/stress_roll
  panic:
    chapter: nerves
    name: Panic
    text: Roll one die and add your Stress, and the higher the total, the worse you take it.
    rule: >-
      A black 1 always calls for it, even on a success, and so does a near ally's Freakout. Nobody rolls twice in one
      chain of those. The {gm} says who is near, and may call for it at other times.
    lists: panics
    each: from {least}
    see: panic-triggers stress trauma
    explains: forms/panic prompts/panic prompts/near prompts/lose_skill agents/skills
  panic-triggers:
    chapter: nerves
    name: What causes Panic
    text: Beside a black 1, the {gm} can call for a Panic roll whenever the horror is too much.
    lists: panic_triggers
    see: panic
    explains: forms/call_for_panic
  trauma:
    chapter: nerves
    name: Trauma
    text: A lasting scar on the mind, from a full Stress track or the worst of Panic.
    rule: >-
      Pick one that you do not have, and play it as you see fit. With {trauma_boxes} of them you leave the field at once,
      and the table stops to hear how you go.
    lists: traumas
    see: stress panic
    explains: dialogs/trauma prompts/trauma prompts/exit agents/skills

  hunt:
    chapter: hunting
    name: Hunt
    text: Look into something and roll light dice, to earn a Hunt Token or meet something terrible.
    rule: >-
      Take one die for asking, and add the best of a Skill, gear or your background. Some Talents add more. Stress and
      harm play no part. What you learn depends on how you look, never on the dice.

      From 1 to 3 something terrible is here, and a 1 also loses all your tokens. A 4 or 5 earns a token while something
      draws closer, and a 6 just earns one.
    lists: findings
    see: tokens
    explains: forms/hunt
  tokens:
    chapter: hunting
    name: Hunt Tokens
    text: Spend one to find {gold_per_token} {words.gold}, or {goal_tokens} to accomplish a goal outright.
    rule: >-
      Each Agent keeps their own, but several can pool them for a goal on which everyone agrees. A dead Agent's tokens
      can be collected as {words.gold}.
    see: hunt gold
    explains: forms/hunt forms/find_gold forms/accomplish_goal forms/collect_tokens characters.tokens
  gold:
    chapter: hunting
    name: "{words.gold}"
    text: What you bring back from an incursion, to pay your Burdens and feed your Drive.
    rule: You find it with Hunt Tokens. Whatever your Burdens leave can go into your {words.cache}.
    see: tokens burdens cache
    explains: forms/find_gold forms/return_home characters.gold

  harm:
    chapter: wounds
    name: Harm
    text: A wound of level 1 costs effect, level 2 costs a light die, and level 3 stops you acting without help or a push.
    rule: >-
      The sheet has room for {lesser_harm_slots} at level 1, {moderate_harm_slots} at level 2 and {severe_harm_slots} at
      level 3. A wound that finds its row full moves up, and at level 4 the {gm} decides whether you live. You may say that
      a wound has no bearing on a roll.
    see: healing
    explains: forms/take_harm dialogs/wound prompts/fatal_harm
  healing:
    chapter: wounds
    name: Healing
    text: Each trip home allows one roll to tick your healing clock, which lightens every wound when it fills.
    rule: >-
      Roll a teammate's Medicine, or zero dice without one. From 1 to 3 ticks {limited_ticks}, 4 or 5 ticks
      {standard_ticks} and 6 ticks {great_ticks}, on a clock of {healing_segments}. New harm empties the clock.
    see: harm home
    explains: forms/heal characters.healing

  skills:
    chapter: agent
    name: Skills
    text: Each point in a Skill is a light die on any action or hunt that it makes easier.
    rule: You start with {starting_points} points, and a Skill holds {skill_cap}. Only one Skill counts on a roll.
    lists: skills
    see: expertise action-roll
    explains: forms/choose_skills dialogs/skills create/skills agents/skills
  expertise:
    chapter: agent
    name: Expertise
    text: In your specialty you may give up a light die for a level of effect.
    rule: It costs one more point, in a Skill that already has {skill_cap}, and adds no die of its own.
    see: skills effect
    explains: forms/choose_skills dialogs/skills create/skills agents/skills
  talents:
    chapter: agent
    name: Talents
    text: Gifts on the edge of the possible, each of which costs you {void_per_talent} Void for good.
    rule: >-
      You may start with up to {starting_talents}. Some allow a feat, which costs {feat_stress} Stress, with a roll or
      without.
    lists: talents
    see: grit void
    explains: dialogs/talents forms/feat create/talents
  grit:
    chapter: agent
    name: Grit
    text: One box that certain Talents let you spend to push without marking Stress.
    rule: The table decides whether the moment suits the Talent. Grit comes back when you return home.
    see: talents push
    explains: forms/push dialogs/talents create/talents agents/skills
  background:
    chapter: agent
    name: Background
    text: Your life before this one, worth a light die when it fits what you are doing.
    rule: It counts in place of a Skill or gear, and never on top of them.
    lists: backgrounds
    see: action-roll tables
    explains: forms/choose_background dialogs/identity create/background
  bond:
    chapter: agent
    name: Bond
    text: A person or a group that still ties you to ordinary life.
    rule: It gives no dice. It is what you have to lose, and a bargain may ask you to betray it.
    lists: bonds
    see: bargain
    explains: forms/choose_bond dialogs/identity create/bond
  bag:
    chapter: agent
    name: The bag
    text: It has {bag_slots} slots, and you can rummage in an empty one to find that you packed just the thing.
    rule: >-
      You start with {starting_equipment} pieces of field equipment, and your everyday kit takes no room. Rummaging fills a
      slot from the additional equipment, by choice or by chance. Gear that helps is worth a light die, in place of a Skill.
    lists: field_equipment additional_equipment
    see: weapons
    explains: forms/rummage dialogs/gear create/equipment
  weapons:
    chapter: agent
    name: Combat gear
    text: You need a weapon to make a Combat Roll, and each one that you start with adds a Burden.
    rule: A Combat Roll is an action roll in every other way.
    lists: combat_gear
    see: burdens action-roll
    explains: dialogs/gear create/equipment

  home:
    chapter: home
    name: Returning home
    text: After an incursion you pay your Burdens, put something by, and get a little rest.
    rule: Your Grit comes back, Stress above {home_stress} falls to that, and you may make one Healing roll.
    see: burdens cache healing
    explains: forms/return_home
  burdens:
    chapter: home
    name: Burdens
    text: What your ordinary life costs, paid in {words.gold} each time that you come home.
    rule: >-
      You start with {starting_burdens}, and one more for each weapon that you take at the start. Your {words.cache}
      never pays them. If you fall short, the {gm} says what that does to you.
    see: gold home
    explains: forms/return_home prompts/shortfall characters.burdens create/stress create/equipment
  cache:
    chapter: home
    name: "{words.cache}"
    text: What you have put toward your Drive, which is achieved at {drive_cache}.
    rule: You add to it at home, from the {words.gold} that is left after your Burdens.
    see: drive gold
    explains: forms/return_home characters.cache create/drive
  drive:
    chapter: home
    name: Drive
    text: The reason that you keep going back.
    rule: >-
      What its people and places mean is yours to invent. With {drive_cache} in your {words.cache} you have achieved it,
      and may retire.
    lists: drives
    see: cache
    explains: forms/choose_drive forms/retire dialogs/identity create/drive
