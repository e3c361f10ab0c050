paragraphs:
  attributes.stress: You roll an attribute to resist a consequence.
  consequences.stress: You may accept it, or resist it.
  effect.stress: A push can add a level.
  bonus-dice.stress: A push can give a die in place of a bargain's.
  bargain.stress: You cannot take a bargain together with a push for a die.
  assist.stress: An assist costs you {assist_stress} stress.
  group-action.stress: The leader takes 1 stress for each roller whose own result is 3 or less.

topics:
  push:
    chapter: rolling
    name: Pushing yourself
    text: Take {push_stress} stress for one more die, one more level of effect, or to act despite level 3 harm.
    rule: >-
      Decide before you roll an action. You may buy each of the three once on the same roll, and pay for each. A pushed
      die cannot be combined with a bargain's die. If the push brings a trauma, the roll still counts.
    text_without_harm: Take {push_stress} stress for one more die, or one more level of effect.

      Some abilities let a push perform a feat as well.
    see: stress bargain special-armor
    explains: forms/action forms/group_action forms/gather_information forms/push_feat
  resistance:
    chapter: fallout
    name: Resistance
    also: resisting
    text: You can always soften a consequence, and the roll only decides how much stress that costs.
    rule: >-
      The {gm} names the attribute. Roll it, and take stress equal to {resistance_stress} minus your highest die. Once
      you have rolled, you must pay. A critical costs nothing and clears 1 stress.

      The consequence drops by one level, or goes altogether if the {gm} says so. Each consequence can be resisted once.
    rule_if_resistance_avoids: >-
      The {gm} names the attribute. Roll it, and take stress equal to {resistance_stress} minus your highest die. Once
      you have rolled, you must pay. A critical costs nothing and clears 1 stress.

      At this table the consequence goes altogether, unless the {gm} says that it only drops a level. Each consequence
      can be resisted once, and armor can be used as well.
    see: attributes stress armor
    explains: forms/resist prompts/consequence results/action results/group_action
  stress:
    chapter: fallout
    name: Stress
    text: The nerve that you spend to push, help and resist, until the last box brings a trauma.
    rule: >-
      You have {stress_boxes} boxes. A push costs {push_stress} and an assist
      {assist_stress}. Resisting, flashbacks and leading a group cost what they come to. Stress does not hinder your
      rolls, and it does not fade by itself.
    see: trauma vice push resistance
    explains: forms/resist
  trauma:
    chapter: fallout
    name: Trauma
    text: Marking your last stress box takes you out of the scene and changes you for good.
    rule: >-
      Your stress goes back to zero, any excess is lost, and you pick a condition. Play it as much as you like. With
      {trauma_boxes} of them a scoundrel must retire.
    lists: traumas
    see: stress vice retirement
    explains: dialogs/trauma prompts/trauma sheet/actions
  flashback:
    chapter: score
    name: Flashback
    text: Show something that you did earlier which helps now, for stress that depends on how unlikely it is.
    rule: >-
      The {gm} names the cost: nothing for something easy, 1 for something tricky, and 2 or more for something
      elaborate. What you did may still need a roll. A flashback can add to what has been told and never undo it.
    lists: flashbacks
    see: stress downtime
    explains: forms/flashback
