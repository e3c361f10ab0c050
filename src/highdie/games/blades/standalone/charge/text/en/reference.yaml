topics:
  game:
    text: You say what your character does, the {gm} says how the world answers, and dice settle whatever is risky.
    rule: >-
      Charge has no setting of its own, so agree on one first. Play goes scene by scene. Start from the story, and reach
      for a rule only when nobody knows what would happen.

      Success builds momentum, and momentum pays for your next effort.
    see: action-roll momentum determination
  action-roll:
    rule: >-
      Say what you want and which action you take. The {gm} sets the risk and the effect, you add any bonus dice, and you
      roll.

      On a 6 you succeed, and a critical adds a level of effect. On a 4 or 5 you succeed and face a consequence. From 1 to
      3 you get the consequence alone. Your foes never roll.
    see: actions position effect bonus-dice momentum consequences
  actions:
    rule: A new character has {starting_dots} dots, with no more than {starting_cap} in one action. Anyone may try any action.
  position:
    name: Risk
    rule: >-
      The {gm} sets it, and moderate is usual. It never changes your dice. A consequence has a rating of 1 at low risk, 2
      at moderate and 3 at high.
  bonus-dice:
    text: An assist gives one more die, and you can get another by pushing yourself or by adding tension.
    rule: A talent can give a further die.
    see: momentum bargain assist talents
  bargain:
    name: Adding tension
    text: Gain a die by taking a consequence that the {gm} offers, however the roll goes.
    rule: You are free to turn it down. It cannot go on a roll that has a push for a die.
  assist:
    text: Spend {assist_momentum} momentum, and a teammate rolls one more die.
    rule: Say how you help. You share the danger, and the roll earns no momentum.
  consequences:
    see: determination stress-clock attachments protect
  night:
    rule: When a night starts, everyone's momentum goes to {starting_momentum}. When it ends, you may rewrite your details.
  momentum:
    chapter: rolling
    name: Momentum
    text: What success earns you, and what you spend to push, assist, resist and flash back.
    rule: >-
      You start each night with {starting_momentum}. An action earns 1 on a 4 or 5, 2 on a 6 and 3 on a critical, unless
      anyone spent momentum on it.
    see: push assist determination flashback
    explains: forms/action
  push:
    chapter: rolling
    name: Push yourself
    text: Spend {push_momentum} momentum for a die, a level of effect or one action while you are taken out.
    rule: A roll that you push earns no momentum.
    see: momentum bargain
  flashback:
    chapter: score
    name: Flashback
    text: Show something that you did earlier, for from 0 to 2 momentum as the {gm} judges.
    rule: It may need an action roll or a fortune roll, and it cannot undo what has been told.
    see: momentum
    explains: forms/flashback
  determination:
    chapter: fallout
    name: Determination roll
    also: resist
    text: Resist a consequence by rolling one die for each momentum that you spend.
    rule: >-
      From 1 to 3 it stands, on a 4 or 5 it loses a level, and on a 6 it is gone. A critical also lowers the risk of your
      next action.
    see: momentum consequences attachments
    explains: prompts/consequence
  stress-clock:
    chapter: fallout
    name: Stress and condition
    also: harm recover
    text: Getting hurt ticks a clock of {stress_segments} segments, and a full clock takes you out of the scene.
    rule: >-
      Write your condition as it changes, since it limits what you can do. A full clock clears itself. Otherwise only rest
      or care in the story clears stress, as much as the {gm} says.
    see: determination momentum
  attachments:
    chapter: fallout
    name: Attachments
    text: Break one to cancel a consequence, if the story allows it.
    rule: >-
      It is of no use until you have mended it, which takes quiet time and four ticks. A roll of 4 or more gives two
      ticks, and a critical three.
    see: determination details
  details:
    chapter: scoundrel
    name: Details
    text: Your concept, your look and from one to three ties, which say what you can plausibly do.
    rule: They give no dice. Change them at the end of a night to show how you have grown.
    see: attachments talents
  talents:
    chapter: scoundrel
    name: Talents and milestones
    text: The {gm} awards a milestone when something big is settled, and it buys an action dot or a talent.
    rule: >-
      You start with no talents. Write the situation in which yours applies, and mark whether it gives a die, a lower
      risk or more effect. Your rolls then offer it.
    see: details actions
  missions:
    chapter: score
    name: Mission roll
    text: One roll by the {gm} that sets the risk at which a mission opens.
    rule: >-
      Draw three playing cards as hooks, and roll a die for each red one. From 1 to 3 the risk is high, on a 4 or 5
      moderate, and on a 6 low. A critical adds an advantage.
    see: position forces
  forces:
    chapter: score
    name: World forces
    text: A power with a goal of its own, and two or three methods of reaching it.
    rule: The {gm} ticks its clock as a consequence, or when what you do helps it along.
    see: clocks
  attributes: {text: ""}
  group-action: {text: ""}
  withdraw: {text: ""}
  quality: {text: ""}
  gather: {text: ""}
  playbook: {text: ""}
  background: {text: ""}
  abilities: {text: ""}
  contacts: {text: ""}
  coin: {text: ""}
  stash: {text: ""}
  retirement:
    text: A character whose story is over leaves play.
    rule: The sheet is kept, and you make a new character.
    see: details
  score: {text: ""}
  planning: {text: ""}
  engagement: {text: ""}
