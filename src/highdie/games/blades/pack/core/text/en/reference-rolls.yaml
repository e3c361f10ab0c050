topics:
  action-roll:
    chapter: rolling
    name: Action roll
    text: When you try something risky, roll a die for each dot in the action that you use.
    rule: >-
      Say what you want and which action you take. The {gm} sets your position and effect, you add any bonus dice, and
      you roll.

      On {full_faces} you succeed, and a critical adds a level of effect. On {partial_faces} you succeed and face a
      consequence. On {bad_faces} you get the consequence alone, unless the {gm} grants some effect. From a controlled
      position you may withdraw instead. Your foes never roll: this one throw also tells what they do to you.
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
      The {gm} sets it, and risky is usual. It never changes your dice. Controlled brings minor consequences, risky
      brings real ones, and desperate brings grave ones.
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

      A critical adds a level, and so can a setup. All such changes are added up before the result is held to the scale.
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
    rule: When a hireling or a device does the work, its quality is the number of dice.
    see: factors tier items cohorts
    explains: forms/acquire_asset forms/craft forms/recover
  trade:
    chapter: rolling
    name: Trading position for effect
    text: Take more risk for a level of effect, or give up a level of effect to be safer.
    rule: >-
      Say what you do differently. Each moves one step. Nothing is worse than desperate or safer than controlled, so you
      cannot trade past either.
    see: position effect
  bonus-dice:
    chapter: rolling
    name: Bonus dice
    text: A teammate's assist gives one more die, and so does a devil's bargain.
    rule: Some abilities give further dice.
    see: push bargain assist
  bargain:
    chapter: rolling
    name: Devil's bargain
    text: Gain a die by agreeing to some trouble, which happens however the roll goes.
    rule: >-
      Anyone at the table may offer one: a bystander hurt, an item lost, an enemy made, a clock ticked. You are free to
      turn it down or to haggle, and the {gm} can veto it. You can take one on a roll.
    see: push bonus-dice
    explains: forms/action forms/group_action
  withdraw:
    chapter: rolling
    name: Withdrawing
    text: When a controlled roll comes up 5 or less, you may back off unharmed and look for another way.
    rule: >-
      You escape the roll's consequences and give up whatever it achieved, so its ticks come off the clock. It is too
      late once you have accepted or lessened one of them. After a controlled {bad_faces} you may instead press on, and
      roll again as risky.
    see: position
  consequences:
    chapter: fallout
    name: Consequences
    text: What goes wrong on a roll of 5 or less, and which is yours to answer.
    rule: >-
      The {gm} picks one or several, as severe as your position was. On {partial_faces} the trouble may shrink your
      success, but should not undo it. A consequence stays open until you accept it or bring it down to nothing.
    lists: consequences
    see: resistance armor harm protect
    explains: prompts/consequence prompts/price dialogs/consequence results/action results/group_action
  attributes:
    chapter: fallout
    name: Attributes
    text: An attribute has a die for each of its actions in which you have a dot.
    rule: A second dot in the same action adds nothing here, so a broad scoundrel has more than a narrow one.
    lists: attributes
    see: resistance actions xp
    explains: sheet/actions
  assist:
    chapter: together
    name: Assist
    also: helping aiding
    text: Help a teammate, and they roll one more die.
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
      Only those who roll share the result, and each brings their own dots, bonuses and penalties. The leader need not
      roll.
    see: assist cohorts
    explains: forms/group_action dialogs/actions
  setup:
    chapter: together
    name: Set up
    also: setting up
    text: Make an action roll that gives teammates who follow it a better position or a level more effect.
    rule: >-
      You choose which. It needs a success with some effect, and the opening lasts until it is cleared or the score
      ends. It is a good way to get something done from zero effect.
    see: position effect
    explains: dialogs/actions
  protect:
    chapter: together
    name: Protect
    also: defending shielding
    text: A teammate's consequence becomes yours, because you put yourself in its way.
    rule: Tell the table what that looks like. It is then yours to answer, like any consequence.
    see: consequences resistance
    explains: dialogs/protect
