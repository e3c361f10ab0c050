topics:
  action-roll:
    name: Threat roll
    also: action roll
    text: You do what you set out to do, and the dice say how much of each threat you suffer for it.
    rule: >-
      The {gm} first names what threatens you. Roll the rating of an action or an attribute, or the crew's tier, with one
      more die for each threat past the first. Then give each threat one of the dice.

      A 6 avoids its threat, a 4 or 5 reduces it, and with 1 to 3 you suffer it. If you are desperate, only a 6 helps.
      If you are in control, you do not roll.

      With zero dice the first threat takes the lower of two, and the added dice go to the other threats.
    see: threats position effect bonus-dice push edge
    explains: forms/threat_roll results/threat_roll prompts/assign_dice
  threats:
    chapter: rolling
    name: Threats
    text: What could go wrong, named before the roll and sized from 1 for limited to 4 for extreme.
    rule: >-
      The size is a level of harm, an amount of heat or a number of ticks on a clock. Reducing a threat takes
      {threat_reduction} off it. That amount is unverified, and is a house rule.

      You can fail only if failing is one of the threats. Name it as reduced effect, or as a lost opportunity.
    see: action-roll consequences push
    explains: prompts/assign_dice
  edge:
    chapter: rolling
    name: Edge
    text: What more than one 6 earns you, to spend on more effect now or on a die later.
    rule: >-
      One edge gives your last roll a level more effect, or adds a die to a threat roll that you make or assist. It
      piles up, and is lost when downtime begins.

      How much a roll gives, and whether other rolls give any, are unverified. Both are house rules.
    see: action-roll assist
    explains: results/threat_roll dialogs/edge characters.edge
  position:
    text: How much danger you are in, and so which dice can save you.
    rule: The {gm} sets it, and risky is usual. Controlled needs no roll. When you are desperate, a 4 or 5 is no help.
    lists: ""
    see: trade threats
  bonus-dice:
    text: An assist, a devil's bargain, each edge that is spent and each threat past the first can give one more die.
    see: bargain assist edge
  bargain:
    text: Gain a die or more effect by paying a price, or by facing another threat.
    explains: ""
  consequences:
    text: What is left of a threat after the roll, and which is yours to answer.
    rule: The {gm} can also hand you one with no roll. It stays open until you accept it or bring it down to nothing.
    see: push armor harm protect
  assist:
    text: Help a teammate, for one more die, a lesser threat, more effect or a better position.
    rule: >-
      Say how you help. Only one of you can assist a roll, and you may spend your edge on it. A lesser threat takes one
      level off the gravest. What an assist costs is unverified, and is a house rule.
    explains: forms/threat_roll
  group-action:
    text: Everyone rolls against the same threats, and the leader may push for the others.
    rule: >-
      The leader rolls first, and that roll has the group's effect. Each who follows then rolls their own dice, and
      meets their own consequences.
    explains: dialogs/actions prompts/follow_leader
  push:
    text: A push always works, and you roll an attribute to learn what it costs.
    rule: >-
      It costs no stress on a critical, 1 on a 6, 2 on a 4 or 5, and 3 on 1 to 3.

      It can lessen a consequence, buy a level of effect, power an ability, or let you act despite level 3 harm. It never
      buys a die.
    see: resistance stress special-armor attributes
    explains: forms/threat_roll forms/push forms/push_feat prompts/push_owed
  resistance:
    name: Pushing against a threat
    text: You can always push against a consequence, and the roll only decides how much stress that costs.
    rule: >-
      A push takes {threat_reduction} off a threat that you suffered, and avoids one that a die has already reduced. You
      can push against each consequence once.
    rule_if_resistance_avoids: A push avoids the consequence. You can push against each one once.
    see: push threats attributes

paragraphs:
  attributes.stress: You roll an attribute to push.
  consequences.stress: You may accept it, or push against it.
  bonus-dice.stress: ""
  bargain.stress: ""
  group-action.stress: ""
  group-action.cohorts: ""
  position.harm: ""
