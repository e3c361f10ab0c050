topics:
  downtime:
    chapter: downtime
    name: Downtime activities
    text: Between scores each scoundrel has {free_activities} free activities, and can pay for more.
    rule: >-
      Each one beyond those costs {activity_price} coin, as does one taken outside downtime as a flashback. You may
      repeat an activity, and talking, snooping and other ordinary play use none.

      A friend or contact who helps adds a die to an activity's roll. One that rolls an action, as a project does, can
      also take the bonus dice of an action roll.
    see: raise vice recover reduce-heat train project asset craft
    explains: aftermath/downtime dialogs/activities forms/end_downtime
  raise:
    chapter: downtime
    name: Raising a result
    text: After a downtime roll, each coin that you pay lifts the result by one step.
    rule: >-
      The steps are {bad_faces}, then {partial_faces}, then {full_faces}, then a critical. You can pay until you start
      your next activity or downtime ends. Past a critical, each further level of quality costs {beyond_critical_coin}
      coin for an asset.
    see: coin downtime
    explains: aftermath/downtime dialogs/activities
  project:
    chapter: downtime
    name: Long-term project
    text: Anything big that you work toward between scores, tracked on a clock of its own.
    rule: >-
      Tell the {gm} what you are after, and they size the clock. Each activity spent on it rolls a fitting action:
      {bad_faces} ticks {limited_ticks}, {partial_faces} ticks {standard_ticks}, {full_faces} ticks {great_ticks} and a
      critical {extreme_ticks}.
    see: clocks raise
    explains: forms/start_project forms/work_on_project
  asset:
    chapter: downtime
    name: Acquiring an asset
    text: Roll the crew's tier to borrow an item, a vehicle, a service or some hired hands, usually for one score.
    rule: >-
      A roll of {partial_faces} gets quality equal to your tier. A roll of {bad_faces} is one lower, {full_faces} one
      higher and a critical two higher. The {gm} may set a minimum, below which you get nothing. Getting the same asset
      again adds a die.
    see: tier quality raise
    explains: forms/acquire_asset
    text_without_crew: Roll to borrow an item, a vehicle, a service or some hired hands, usually for one score.
    rule_without_crew: >-
      A roll of {partial_faces} gets quality 0, {full_faces} one higher and a critical two higher. The {gm} may set a
      minimum, below which you get nothing. Getting the same asset again adds a die.
  magnitude:
    chapter: downtime
    name: Magnitude
    text: A measure from 0 to 6 of how wide, far, long or forceful something uncanny is.
    rule: >-
      The {gm} takes the one aspect that matters most, or adds several and so may pass 6. It can also be rolled as a
      fortune roll.
    see: ritual craft
    explains: forms/learn_ritual forms/perform_ritual forms/invent

paragraphs:
  contacts.downtime: A friend or contact who helps with a downtime activity adds a die to it.
  coin.downtime: Coin buys extra downtime activities, and better results on them.
  score.downtime: Downtime comes between a score and that free play.
  game.downtime: Between scores everyone has downtime.
