chapters: {code-black: Code Black}

topics:
  alert:
    chapter: code-black
    name: Alert level
    text: On a stealth score, how aware the hostiles are takes the place of position for everyone in the area.
    rule: >-
      The hostiles are whoever guards the place. Hidden counts as controlled, Suspect as risky and Hunted as desperate.
      Suspect costs a stealth attack a level of effect, and Hunted costs any stealthy action one.

      The {gm} worsens the alert when someone stays Noticed, and a loud action or a worse position does so too. A roll
      of 4 or more can bring Suspect back to Hidden, once nobody is Noticed or Exposed, though a 4 or 5 gets you
      Noticed. Hunted falls to Suspect only when the hunters have been dealt with.
    lists: alerts
    see: noticed exposed stealth-engagement areas
    explains: dialogs/standing prompts/worsen_alert
  noticed:
    chapter: code-black
    name: Noticed
    text: You have drawn attention, so your stealth attacks do nothing and the alert will worsen unless you shake it off.
    rule: >-
      An action roll of 5 or less brings it, and so can the {gm}'s word. While Hidden you may withdraw, or resist if you
      are not Exposed, which avoids it altogether. At any other alert it lands at once. A teammate in the area who
      is not yet Noticed can protect you and be Noticed instead. Worn armor is no help, and a cohort cannot resist.

      To shed it, make an action roll for that purpose and get 4 or more. On that roll a 4 or 5 does not get you Noticed
      afresh. If you are also Exposed, get into cover first.
    see: alert exposed hostiles protect
    explains: dialogs/standing prompts/noticed prompts/worsen_alert prompts/assign_conditions
  exposed:
    chapter: code-black
    name: Exposed
    text: Out of cover you gain a level of effect, but can neither resist nor shed being Noticed.
    rule: >-
      You choose it, or start with it after a poor engagement roll. It lasts until you get back into cover with an
      action roll of 4 or more. A 4 or 5 on that roll gets you Noticed like any other.
    see: noticed hostiles
    explains: dialogs/standing prompts/assign_conditions
  approach:
    chapter: code-black
    name: Approach
    text: Whether your action is quiet, an attack from hiding, or loud enough to give the game away.
    rule: >-
      A stealth attack has zero effect while you are Noticed, and while Hunted it must follow a stealthy setup. A loud
      action is rolled at the present alert, and afterwards you are Noticed and everyone there is Hunted.
    lists: approaches
    see: alert aims setup
  aims:
    chapter: code-black
    name: Getting back out of sight
    text: Conditions stick until you spend an action roll on getting rid of them.
    rule: >-
      Take the first three in order. Such a roll is plain stealth, with no attack, no noise and no leaving cover. Someone
      who is out of action does not keep things from calming down. Eliminating the hunters takes a stealth attack or a
      loud action.
    lists: aims
    see: noticed exposed alert
  hostiles:
    chapter: code-black
    name: Hostiles attack
    text: While the alert is Hunted, hostiles deal level 3 harm to someone whom they can find.
    rule: >-
      Expect it after a roll of 5 or less, or if you stay Noticed. Having both conditions makes you their first target,
      and being Noticed draws them more than being Exposed does. With neither, you cannot be found. Resistance and armor
      work against the wound, whatever the alert.
    see: alert harm resistance
    explains: dialogs/attack prompts/hostiles_attack
  stealth-engagement:
    chapter: code-black
    name: Starting a stealth score
    text: The engagement roll sets the first alert, and whether you begin with conditions.
    rule: >-
      On a 6 you are Hidden, and a critical also takes you past the first obstacle. On a 4 or 5 you are Hidden, but the
      {gm} makes each scoundrel and cohort Noticed or Exposed. From 1 to 3 it is the same, at Suspect. The alert and the
      conditions last for the score, unless the {gm} drops them sooner because nobody is looking for you.
    see: engagement alert
    explains: prompts/assign_conditions
  areas:
    chapter: code-black
    name: Splitting up
    text: Part of the crew can go to another area, which has its own alert level.
    rule: >-
      Conditions go with whoever moves, and the alert stays where it is. A group rolls in one area and shares what
      comes of it. A setup for position improves the alert for one follower's next roll only.
    see: alert group-action setup
    explains: forms/open_area
