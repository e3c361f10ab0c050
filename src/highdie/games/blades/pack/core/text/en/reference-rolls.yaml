topics:
  action-roll:
    chapter: rolling
    name: Action roll
    text: When you try something risky, roll a die for each dot in the action that you use.
    rule: >-
      Say what you want and which action you take. The {gm} sets your position and effect, you add any bonus dice, and
      you roll.

      On a 6 you succeed, and a critical adds a level of effect. On a 4 or 5 you succeed and face a consequence. From 1
      to 3 you get the consequence alone, unless the {gm} grants some effect. From a controlled position you may
      withdraw instead. Your foes never roll: this one throw also tells what they do to you.
    see: actions position effect bonus-dice consequences withdraw
    explains: forms/action
  actions:
    chapter: rolling
    name: Actions
    text: These are the ways of getting things done, and your dots in one are the dice that you roll for it.
    rule: >-
      Anyone may try any action, even with no dots. The choice is yours, so long as your scoundrel really does that. A
      poor fit will show in the position and the effect.
    lists: actions
    see: action-roll attributes zero-dice
    explains: creation/dots dialogs/ratings dialogs/crew_dot sheet/actions
  position:
    chapter: rolling
    name: Position
    text: How much danger you are in, and so how badly a roll of 5 or less will hurt.
    rule: >-
      The {gm} sets it, and risky is usual. It never changes your dice. Controlled brings minor consequences such as
      level 1 harm, risky brings real ones such as level 2, and desperate brings grave ones such as level 3.

      Every desperate action roll marks 1 xp in the attribute of its action, whatever comes of it.
    lists: positions
    see: trade withdraw consequences
  effect:
    chapter: rolling
    name: Effect
    text: How much a success achieves, from zero through limited, standard and great to extreme.
    rule: >-
      The {gm} sets it, and standard is usual: the job done as you would expect. Zero achieves nothing, limited leaves
      some of it undone, and great gains something extra. On a clock, limited ticks {limited_ticks}, standard
      {standard_ticks}, great {great_ticks} and extreme {extreme_ticks}.

      A critical adds a level, and so can a push, a fine item or a setup. Level 1 harm takes one away. All of these are
      added up before the result is held to the scale.
    see: factors trade push clocks
    explains: effects
  factors:
    chapter: rolling
    name: Potency, quality and scale
    text: Three things to weigh against the opposition, each of which can raise or lower your effect.
    rule: >-
      The {gm} adds a level for an advantage and takes one for a handicap, or more where the gap is wide. Enough against
      you leaves zero effect.
    lists: factors
    see: effect quality tier
  quality:
    chapter: rolling
    name: Quality
    text: How good a thing or a hireling is, on the same ladder as tier.
    rule: >-
      Your gear has the crew's tier as its quality, and a fine item is one better. When a cohort, a healer or a device
      does the work, its quality is the number of dice.
    see: factors tier items cohorts
    explains: forms/acquire_asset forms/craft forms/recover
  trade:
    chapter: rolling
    name: Trading position for effect
    text: Take more risk for a level of effect, or give up a level of effect to be safer.
    rule: >-
      Say what you do differently. Each moves one step, and a trade that ends at desperate marks xp as usual. Nothing is
      worse than desperate or safer than controlled, so you cannot trade past either.
    see: position effect
  bonus-dice:
    chapter: rolling
    name: Bonus dice
    text: A teammate's assist gives one more die, and so does either a push or a devil's bargain.
    rule: Some abilities give further dice. Level 2 harm takes one away.
    see: push bargain assist
  push:
    chapter: rolling
    name: Pushing yourself
    text: Take {push_stress} stress for one more die, one more level of effect, or to act despite level 3 harm.
    rule: >-
      Decide before you roll an action. You may buy each of the three once on the same roll, and pay for each. A pushed
      die cannot be combined with a bargain's die. If the push brings a trauma, the roll still counts.

      Some abilities let a push perform a feat as well, and some let special armor pay for it.
    see: stress bargain special-armor
    explains: forms/action forms/group_action forms/gather_information forms/push_feat
  bargain:
    chapter: rolling
    name: Devil's bargain
    text: Gain a die by agreeing to some trouble, which happens however the roll goes.
    rule: >-
      Anyone at the table may offer one: a bystander hurt, an item lost, a faction angered, a clock ticked, more heat.
      You are free to turn it down or to haggle, and the {gm} can veto it. You can take one on a roll, and not together
      with a push for a die.
    see: push bonus-dice
    explains: forms/action forms/group_action
  withdraw:
    chapter: rolling
    name: Withdrawing
    text: When a controlled roll comes up 5 or less, you may back off unharmed and look for another way.
    rule: >-
      You escape the roll's consequences and give up whatever it achieved, so its ticks come off the clock. It is too
      late once you have accepted or lessened one of them. After a controlled 1 to 3 you may instead press on, and roll
      again as risky.
    see: position

  consequences:
    chapter: fallout
    name: Consequences
    text: What goes wrong on a roll of 5 or less, which you then accept, resist or meet with armor.
    rule: >-
      The {gm} picks one or several, as severe as your position was. On a 4 or 5 the trouble may shrink your success,
      but should not undo it. A consequence stays open until you accept it or bring it down to nothing.
    lists: consequences
    see: resistance armor harm protect
    explains: prompts/consequence prompts/price dialogs/consequence results/action results/group_action
  resistance:
    chapter: fallout
    name: Resistance
    also: resisting
    text: You can always soften a consequence, and the roll only decides how much stress that costs.
    rule: >-
      The {gm} names the attribute. Roll it, and take stress equal to {resistance_stress} minus your highest die. Once
      you have rolled, you must pay. A critical costs nothing and clears 1 stress.

      The consequence drops by one level, or goes altogether if the {gm} says so. Each consequence can be resisted once,
      and armor can be used as well.
    rule_if_resistance_avoids: >-
      The {gm} names the attribute. Roll it, and take stress equal to {resistance_stress} minus your highest die. Once
      you have rolled, you must pay. A critical costs nothing and clears 1 stress.

      At this table the consequence goes altogether, unless the {gm} says that it only drops a level. Each consequence
      can be resisted once, and armor can be used as well.
    see: attributes stress armor
    explains: forms/resist prompts/consequence results/action results/group_action
  attributes:
    chapter: fallout
    name: Attributes
    text: You resist with an attribute, which has a die for each of its actions in which you have a dot.
    rule: A second dot in the same action adds nothing here, so a broad scoundrel resists better than a narrow one.
    lists: attributes
    see: resistance actions xp
    explains: sheet/actions
  stress:
    chapter: fallout
    name: Stress
    text: The nerve that you spend to push, help and resist, until the last box brings a trauma.
    rule: >-
      You have {stress_boxes} boxes, unless a crew upgrade adds to them. A push costs {push_stress} and an assist
      {assist_stress}. Resisting, flashbacks and leading a group cost what they come to. Stress does not hinder your
      rolls, and it does not fade by itself: you clear it by indulging your vice.
    see: trauma vice push resistance
    explains: forms/resist
  trauma:
    chapter: fallout
    name: Trauma
    text: Marking your last stress box takes you out of the scene and changes you for good.
    rule: >-
      Your stress goes back to zero, any excess is lost, and you pick a condition. Play it as much as you like: it earns
      xp when it makes trouble for you. With {trauma_boxes} of them a scoundrel must retire, unless a crew upgrade adds
      a box.
    lists: traumas
    see: stress vice retirement
    explains: dialogs/trauma prompts/trauma sheet/actions
  harm:
    chapter: fallout
    name: Harm
    also: wounds injury damage
    text: A wound of level 1 costs effect, level 2 costs a die, and level 3 stops you acting without help or a push.
    rule: >-
      The sheet has room for {lesser_harm_slots} at level 1, {moderate_harm_slots} at level 2 and {severe_harm_slots} at
      level 3. A wound that finds its row full moves up. At level 4 the {gm} decides whether you die or suffer something
      lasting.

      Each row's penalty counts once, and they add up. They touch action rolls, never resistance, vice or healing, and
      you may say that a wound has no bearing on a roll. New harm empties your healing clock.
    see: recover resistance armor
    explains: forms/take_harm dialogs/wound prompts/fatal_harm sheet/actions
  armor:
    chapter: fallout
    name: Armor
    text: Mark a box of armor to take a level off a consequence that it could stop, at no cost in stress.
    rule: >-
      It counts toward your load, and like any item you can declare it at the last moment if there is room. Heavy armor
      is worn on top and gives a second box. Both can follow a resistance roll, and both are fresh again when you next
      choose a load.
    see: special-armor load resistance
    explains: prompts/consequence sheet/load
  special-armor:
    chapter: fallout
    name: Special armor
    text: One box that certain abilities let you spend, to fend off a consequence or to push for free.
    rule: It is a single box however many such abilities you have. It comes back when downtime begins.
    see: abilities armor
    explains: sheet/load

  assist:
    chapter: together
    name: Assist
    also: helping aiding
    text: Take {assist_stress} stress to give a teammate one more die.
    rule: >-
      Say how you help. Only one of you can assist a roll, and its consequences may fall on the helper too. In a group
      action, only someone outside the group can assist.
    see: bonus-dice group-action
    explains: forms/action
  group-action:
    chapter: together
    name: Group action
    text: Everyone rolls the same action, the best result counts for all, and the leader pays for those who fail.
    rule: >-
      Only those who roll share the result, and each brings their own dots, pushes and harm. Cohorts can roll along. The
      leader need not roll, and takes 1 stress for each scoundrel or cohort whose own result is 3 or less.
    see: assist cohorts
    explains: forms/group_action dialogs/actions
  setup:
    chapter: together
    name: Set up
    also: setting up
    text: Make an action roll that gives teammates who follow it a better position or a level more effect.
    rule: >-
      You choose which. It needs a success with some effect, and the opening lasts until it is cleared or the score ends.
      It is a good way to get something done from zero effect.
    see: position effect
    explains: dialogs/actions
  protect:
    chapter: together
    name: Protect
    also: defending shielding
    text: A teammate's consequence becomes yours, because you put yourself in its way.
    rule: Tell the table what that looks like. It is then yours to accept, resist or meet with armor.
    see: consequences resistance
    explains: dialogs/protect
