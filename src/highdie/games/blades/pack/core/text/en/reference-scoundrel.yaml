topics:
  playbook:
    chapter: scoundrel
    name: Playbooks
    text: Your playbook is what you are known for, and gives you first dots, abilities, gear, contacts and a way to earn xp.
    rule: >-
      It does not limit what you may try. A new scoundrel has {starting_dots} action dots, the playbook's among them, with
      no more than {starting_cap} in one action, and one ability.
    lists: playbooks
    see: abilities actions xp
    explains: creation/playbook creation/dots
  background:
    chapter: scoundrel
    name: Heritage and background
    text: Two roots of your scoundrel, the people who raised you and the life that you have left.
    rule: >-
      The first is your heritage and the second your background. Put one of your first dots in an action that suits
      each. Showing either in play earns xp.
    lists: backgrounds
    see: xp
    explains: creation/heritage creation/background dialogs/identity
  abilities:
    chapter: scoundrel
    name: Abilities
    text: Each ability bends one rule in your favor.
    rule: >-
      You start with one and gain another each time that you fill your playbook's xp track. Some apply by themselves,
      some are offered on a roll that they might fit, and some are yours to bring into the story.
    lists: abilities
    see: xp special-armor
    explains: creation/ability dialogs/abilities forms/push_feat
  contacts:
    chapter: scoundrel
    name: Friends and rivals
    text: Of the people you know, one is close to you and one has turned against you.
    rule: A friend or contact who helps with a downtime activity adds a die to it. Either of them can tip an engagement roll.
    see: downtime engagement
    explains: creation/contacts dialogs/identity
  load:
    chapter: scoundrel
    name: Load
    also: encumbrance
    text: How much you carry on a score, chosen beforehand, while what you carry is decided when you need it.
    rule: >-
      Declare an item at any moment and it was with you all along, so long as its load fits in what you have left. The
      more you carry, the slower and more conspicuous you are. Choosing a load also restores your armor, though not
      special armor.
    lists: loads
    each: up to {limit} load
    see: items armor
    explains: forms/choose_load forms/use_item
  items:
    chapter: scoundrel
    name: Items
    also: gear equipment
    text: Gear that you can declare during a score, each piece taking up some of your load.
    rule: >-
      Your gear is as good as the crew's tier, and a fine item is better: it adds a level of effect where it helps. A
      playbook's items are for that playbook alone.
    lists: items
    each: "{load} load"
    see: load quality asset
    explains: forms/use_item sheet/load
  coin:
    chapter: scoundrel
    name: Coin
    also: money cash
    text: One coin is a fat purse, since small change is never counted.
    rule: >-
      A scoundrel can hold {coin_boxes}, and the crew {crew_coin_boxes} until it builds a vault. Coin buys extra downtime
      activities and better results on them, settles entanglements and pays for a new tier. What you cannot hold must be
      spent, shared or stashed.
    see: stash payoff raise
    explains: characters.coin crew.coin sheet/means
  stash:
    chapter: scoundrel
    name: Stash
    text: Your savings, which set how well you live now and how you will end up.
    rule: >-
      Each coin put away is 1 stash, up to {stash_boxes}. Getting a coin back out costs {stash_per_coin} stash. Every full
      {stash_row} is a level of lifestyle, which can be rolled as a fortune roll when your means matter.
    see: coin retirement
    explains: characters.stash sheet/means
  retirement:
    chapter: scoundrel
    name: Retirement
    text: A scoundrel who leaves the life, by choice or by trauma, gets the ending that their stash can buy.
    rule: The sheet is kept, and you make a new scoundrel.
    lists: retirements
    each: from {stash} stash
    see: stash trauma
    explains: forms/retire sheet/means
  xp:
    chapter: scoundrel
    name: Xp and advances
    also: experience levelling leveling advancement
    text: Fill an xp track to earn an action dot, or on the playbook's track a new ability.
    rule: >-
      Xp is experience. A desperate action roll marks 1 in its attribute, and you can train for it in downtime. At the
      end of the night, go through the triggers below and mark up to {trigger_xp} for each, by how much it came up, on
      any tracks you like.

      An attribute's track is {attribute_xp} long, and the playbook's {playbook_xp}. An action stops at {action_cap}
      dots until the crew has Mastery. An advance can wait until you want it.
    lists: xp_triggers
    see: train position abilities
    explains: dialogs/xp forms/review_xp prompts/advance prompts/xp_review sheet/actions
  night:
    chapter: scoundrel
    name: Game nights
    text: One sitting of the game, at the end of which everyone reviews their xp.
    rule: >-
      A night can hold part of a score or more than one. Whoever was there for any of it gets a review, and the crew
      gets one too.
    see: xp crew-xp
    explains: dialogs/start_night forms/end_night

  score:
    chapter: score
    name: Scores
    text: One job that the crew pulls, such as a theft, a killing or a grab for turf.
    rule: >-
      It opens with a plan and an engagement roll, and ends when you have what you came for or give up. Either way heat
      and an entanglement follow, and then downtime. The time between downtime and the next plan is free play.
    see: planning engagement payoff
    explains: forms/plan_score
  planning:
    chapter: score
    name: Planning
    text: Pick a kind of plan, supply its one missing detail, choose your loads, and go.
    rule: >-
      Your scoundrels have thought of everything, so you need not. The engagement roll takes you straight to the first
      obstacle, and flashbacks cover whatever you turn out to have prepared.
    lists: plans
    see: engagement load flashback
    explains: forms/plan_score forms/engagement
  engagement:
    chapter: score
    name: Engagement roll
    text: One roll for the whole crew that sets your position when the score opens.
    rule: >-
      The pool starts at {engagement_dice}d, and each question below can add a die or take one away. From 1 to 3 you
      start desperate, on a 4 or 5 risky, and on a 6 controlled. A critical also puts the first obstacle behind you. After
      the opening moves, position is judged roll by roll.
    lists: engagement_questions
    see: planning position
    explains: forms/engagement
  flashback:
    chapter: score
    name: Flashback
    text: Show something that you did earlier which helps now, for stress that depends on how unlikely it is.
    rule: >-
      The {gm} names the cost: nothing for something easy, 1 for something tricky, and 2 or more for something
      elaborate. What you did may still need a roll. A flashback can add to what has been told and never undo it.

      If it is a downtime activity, it costs {activity_price} coin or {activity_price} rep, and no stress.
    lists: flashbacks
    see: stress downtime
    explains: forms/flashback
