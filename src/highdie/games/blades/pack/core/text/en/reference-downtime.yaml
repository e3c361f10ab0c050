topics:
  payoff:
    chapter: aftermath
    name: Payoff
    text: After a score the crew collects its coin and rep, and takes heat for the noise that it made.
    rule: >-
      The {gm} sets the coin by the size of the job. Rep is {score_rep}, with one more for each tier that the target
      stands above you and one fewer for each below, down to none. A job that nobody hears of earns none.

      A local boss may expect a cut, the tithe, which is your tier plus {tithe_coin} in coin. Each one that you skip
      ticks a clock of {patience_segments} segments, and you lose a status with them when it fills.
    see: loot rep heat entanglement
    explains: forms/payoff aftermath/payoff
  loot:
    chapter: aftermath
    name: Loot
    text: Coin from a payoff that has not been shared out yet.
    rule: Anyone can move it to the crew's store, to pockets or to stashes. The crew pays its bills from loot first.
    see: coin stash
    explains: forms/divide_loot aftermath/loot crew.loot
  heat:
    chapter: aftermath
    name: Heat
    text: How much the law has noticed the crew, which at {heat_boxes} becomes a wanted level.
    rule: >-
      A score brings 0, 2, 4 or 6, from smooth to wild. Add {high_profile_heat} for a prominent target,
      {hostile_turf_heat} on hostile turf, {war_heat} at war, and {killing_heat} if anyone was killed, by whatever hand.

      A full track clears, and the excess carries over. The more heat you have, the worse your entanglements are.
    see: wanted reduce-heat entanglement
    explains: forms/payoff aftermath/payoff forms/reduce_heat crew.heat
  wanted:
    chapter: aftermath
    name: Wanted level
    text: How hard the law comes after the crew, which falls only when someone goes to prison.
    rule: >-
      It rises each time that heat fills, as far as {wanted_boxes}. It is the number of dice rolled for entanglements,
      and it sets the length of a sentence.
    see: heat prison
    explains: crew.wanted aftermath/incarceration forms/entanglement
  entanglement:
    chapter: aftermath
    name: Entanglements
    text: After each score some trouble finds the crew, and you choose how to get out of it.
    rule: >-
      Roll a die for each wanted level. The higher the result and the more heat you have, the graver the trouble tends
      to be. Where two kinds fit, the {gm} chooses. Most can be settled with coin, rep or status, or played out.
    lists: entanglements
    see: heat wanted
    explains: >-
      aftermath/entanglement forms/entanglement forms/bring_entanglement forms/resolve_entanglement
      prompts/entanglement prompts/pick_entanglement
  prison:
    chapter: aftermath
    name: Prison
    also: jail incarceration
    text: When someone is convicted for the crew's crimes, heat clears and the wanted level drops by one.
    rule: >-
      It can be a scoundrel, a friend or someone you framed. The higher the wanted level was, the longer the sentence.
      The shortest may be a beating instead: level {beating_harm} harm, which cannot be resisted.

      The prisoner rolls the crew's tier. From 1 to 3 is a trauma, and 4 or 5 is quiet time. A 6 wins a prison claim and
      a status with some faction, and a critical adds {prison_rep} rep to that.
    see: wanted prison-claims
    explains: aftermath/incarceration forms/incarceration forms/take_prison_claim prompts/arrested prompts/prison_claim prompts/prison_friends
  prison-claims:
    chapter: aftermath
    name: Prison claims
    text: Influence won behind bars, which has a map of its own and costs no status.
    rule: >-
      An allied claim is a favor from a friend inside: any claim that is neither turf nor on your crew's own map. It
      stops working if your lair is lost, which the prison's own claims never do.
    see: prison claims lair
    explains: forms/take_prison_claim prompts/prison_claim

  downtime:
    chapter: downtime
    name: Downtime activities
    text: Between scores each scoundrel has {free_activities} free activities, and can pay for more.
    rule: >-
      At war you have {war_activities}. Each one beyond those costs {activity_price} coin or {activity_price} rep, as
      does one taken outside downtime as a flashback. You may repeat an activity, and talking, snooping and other
      ordinary play use none.

      A friend or contact who helps adds a die to an activity's roll. Reducing heat, a project and crafting roll an
      action, so they can also take an assist, and a push or a bargain.
    see: raise vice recover reduce-heat train project asset craft
    explains: aftermath/downtime dialogs/activities forms/end_downtime
  raise:
    chapter: downtime
    name: Raising a result
    text: After a downtime roll, each coin that you pay lifts the result by one step.
    rule: >-
      The steps are 1 to 3, then 4 or 5, then 6, then a critical. You can pay until you start your next activity or
      downtime ends. Past a critical, each further level of quality costs {beyond_critical_coin} coin for an asset and 1
      for crafting. A vice roll stops at 6, and raising it can make you overindulge.
    see: coin downtime
    explains: aftermath/downtime dialogs/activities
  vice:
    chapter: downtime
    name: Vice
    also: indulging
    text: Indulge your vice to roll your weakest attribute, and clear as much stress as the highest die shows.
    rule: >-
      It takes an activity and a visit to your purveyor, who supplies it. If the die is higher than the stress that you
      had, you overindulge.

      Go a whole downtime without and you take 1 stress for each trauma, unless you have taken a new trauma since the
      previous downtime.
    lists: vices
    see: overindulgence stress
    explains: forms/indulge_vice creation/vice
  overindulgence:
    chapter: downtime
    name: Overindulgence
    text: Roll more relief than you had stress, and your vice leads you into a mistake of your choosing.
    rule: Your stress still clears. The less of it you have when you indulge, the likelier this is.
    lists: overindulgences
    see: vice
    explains: forms/indulge_vice prompts/overindulgence
  recover:
    chapter: downtime
    name: Recovery
    also: healing
    text: Treatment ticks your healing clock, and each time it fills every wound gets a level lighter.
    rule: >-
      The clock has {healing_segments} segments. Roll the healer's quality, or the action of a teammate whose ability
      treats harm. From 1 to 3 ticks {limited_ticks}, 4 or 5 ticks {standard_ticks}, 6 ticks {great_ticks} and a
      critical {extreme_ticks}. Spare ticks carry over.

      Only the patient spends an activity. With such an ability you can treat yourself for {self_treatment_stress}
      stress, and going untreated costs {untreated_stress} and rolls zero dice.
    see: harm raise
    explains: forms/recover characters.healing sheet/means
  reduce-heat:
    chapter: downtime
    name: Reducing heat
    text: Say how you throw the law off the scent, and roll that action to clear some of the crew's heat.
    rule: >-
      From 1 to 3 clears {limited_ticks}, 4 or 5 clears {standard_ticks}, 6 clears {great_ticks} and a critical
      {extreme_ticks}. It never lowers the wanted level.
    see: heat raise
    explains: forms/reduce_heat
  train:
    chapter: downtime
    name: Training
    text: Spend an activity to mark {training_xp} xp on whichever of your tracks you like.
    rule: A matching upgrade of the crew's adds to that. Each track can be trained once in a downtime.
    see: xp upgrades
    explains: forms/train
  project:
    chapter: downtime
    name: Long-term project
    text: Anything big that you work toward between scores, tracked on a clock of its own.
    rule: >-
      Tell the {gm} what you are after, and they size the clock. Each activity spent on it rolls a fitting action: from 1
      to 3 ticks {limited_ticks}, 4 or 5 ticks {standard_ticks}, 6 ticks {great_ticks} and a critical {extreme_ticks}.
    see: clocks raise
    explains: forms/start_project forms/work_on_project
  asset:
    chapter: downtime
    name: Acquiring an asset
    text: Roll the crew's tier to borrow an item, a vehicle, a service or some hired hands, usually for one score.
    rule: >-
      A 4 or 5 gets quality equal to your tier. From 1 to 3 is one lower, a 6 one higher and a critical two higher. The
      {gm} may set a minimum, below which you get nothing. Getting the same asset again adds a die, and a restricted
      one, such as a poison or a bomb, brings {restricted_heat} heat.
    see: tier quality raise
    explains: forms/acquire_asset
  craft:
    chapter: downtime
    name: Crafting
    text: Spend an activity to build or modify something, whose quality comes from your tier and your roll.
    rule: >-
      Roll your action for making and mending. A 4 or 5 makes quality equal to your tier. From 1 to 3 is one lower, a 6
      one higher and a critical two higher. A workshop adds one, and so does each coin. It must reach the minimum that
      the {gm} sets, which for a modification is always above your tier.

      Common things and modifications need no design, but something new must first be invented, as a long-term project.
      The {gm} may give your work any of these drawbacks.
    lists: drawbacks
    see: project quality raise
    explains: forms/craft forms/modify forms/invent forms/use_creation
  ritual:
    chapter: downtime
    name: Rituals
    text: Slow sorcery that needs the right ability, costs time and stress, and may ask some further price.
    rule: >-
      Find a source, agree with the {gm} what the ritual does, what it costs and what you come to fear, and learn it as a
      project of about {learning_segments} segments. Performing it takes an activity or more, and stress by its
      magnitude. Some can be primed in downtime and unleashed later.
    see: magnitude project
    explains: forms/learn_ritual forms/perform_ritual
  magnitude:
    chapter: downtime
    name: Magnitude
    text: A measure from 0 to 6 of how wide, far, long or forceful something uncanny is.
    rule: >-
      The {gm} takes the one aspect that matters most, or adds several and so may pass 6. That is a guide to a ritual's
      stress or a creation's minimum quality. It can also be rolled as a fortune roll.
    see: ritual craft
    explains: forms/learn_ritual forms/perform_ritual forms/invent
