topics:
  playbook:
    chapter: scoundrel
    name: Playbooks
    text: Your playbook is what you are known for, and gives you first dots, abilities and contacts.
    rule: >-
      It does not limit what you may try. A new scoundrel has {starting_dots} action dots, the playbook's among them,
      with no more than {starting_cap} in one action, and one ability.
    lists: playbooks
    see: abilities actions xp
    explains: creation/playbook creation/dots
  background:
    chapter: scoundrel
    name: Heritage and background
    text: Two roots of your scoundrel, the people who raised you and the life that you have left.
    rule: >-
      The first is your heritage and the second your background. Put one of your first dots in an action that suits
      each.
    lists: backgrounds
    see: xp
    explains: creation/heritage creation/background dialogs/identity
  abilities:
    chapter: scoundrel
    name: Abilities
    text: Each ability bends one rule in your favor.
    rule: >-
      You start with one. Some apply by themselves, some are offered on a roll that they might fit, and some are yours
      to bring into the story.
    lists: abilities
    see: xp special-armor
    explains: creation/ability dialogs/abilities forms/push_feat
  contacts:
    chapter: scoundrel
    name: Friends and rivals
    text: Of the people you know, one is close to you and one has turned against you.
    rule: Either of them can tip an engagement roll.
    see: downtime engagement
    explains: creation/contacts dialogs/identity
  coin:
    chapter: scoundrel
    name: Coin
    also: money cash
    text: One coin is a fat purse, since small change is never counted.
    rule: A scoundrel can hold {coin_boxes}. What you cannot hold must be spent, shared or stashed.
    see: stash payoff raise
    explains: characters.coin crew.coin sheet/means
  stash:
    chapter: scoundrel
    name: Stash
    text: Your savings, which set how well you live now and how you will end up.
    rule: >-
      Each coin put away is 1 stash, up to {stash_boxes}. Getting a coin back out costs {stash_per_coin} stash. Every
      full {stash_row} is a level of lifestyle, which can be rolled as a fortune roll when your means matter.
    see: coin retirement
    explains: characters.stash sheet/means
  retirement:
    chapter: scoundrel
    name: Retirement
    text: A scoundrel who leaves the life, by choice or not, gets the ending that their stash can buy.
    rule: The sheet is kept, and you make a new scoundrel.
    lists: retirements
    each: from {stash} stash
    see: stash trauma
    explains: forms/retire sheet/means
  night:
    chapter: scoundrel
    name: Game nights
    text: One sitting of the game.
    rule: A night can hold part of a score or more than one.
    see: xp crew-xp
    explains: dialogs/start_night forms/end_night
  score:
    chapter: score
    name: Scores
    text: One job that the crew pulls, such as a theft, a killing or a swindle.
    rule: >-
      It opens with a plan and an engagement roll, and ends when you have what you came for or give up. The time before
      the next plan is free play.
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
    text_without_load: Pick a kind of plan, supply its one missing detail, and go.
  engagement:
    chapter: score
    name: Engagement roll
    text: One roll for the whole crew that sets your position when the score opens.
    rule: >-
      The pool starts at {engagement_dice}d, and each question below can add a die or take one away. On {bad_faces} you
      start desperate, on {partial_faces} risky, and on {full_faces} controlled. A critical also puts the first obstacle
      behind you. After the opening moves, position is judged roll by roll.
    lists: engagement_questions
    see: planning position
    explains: forms/engagement
