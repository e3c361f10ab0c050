terms:
  scoundrel: {name: character, plural: characters}
  crew: {name: group, plural: groups}
  score: {name: mission, plural: missions}
  position: {name: risk, plural: risks}

actions:
  muscle: {name: Muscle, text: "Lift it, shove it or smash it."}
  move: {name: Move, text: "Run, climb or dive, and be there in time."}
  finesse: {name: Finesse, text: "Use quick fingers, or draw the eye elsewhere."}
  sneak: {name: Sneak, text: Get past without being seen or heard.}
  shoot: {name: Shoot, text: Line up a mark and hit it.}
  tinker: {name: Tinker, text: "Work out, build or mend a machine or a body."}
  study: {name: Study, text: Dig for facts and make sense of them.}
  notice: {name: Notice, text: "Take in what is happening, and see what comes next."}
  bond: {name: Bond, text: "Lean on a friendship, or steady a friend."}
  command: {name: Command, text: Give an order that is followed at once.}
  focus: {name: Focus, text: Hold your mind to something that would break another's.}
  sway: {name: Sway, text: "Win someone over, by reason or by charm."}

positions:
  controlled: {name: Low risk, text: A slip can be put right.}
  risky: {name: Moderate risk, text: Failing will cost you.}
  desperate: {name: High risk, text: Failing could be a disaster.}

consequences:
  harm: {name: Worse condition, text: It ticks your stress clock.}
  worse_position: {name: Escalated risk, text: The next try is more dangerous.}

creation_steps:
  dots: {name: Action dots, text: Each dot is a die. Put them where your idea of the character points.}
  name: {name: Name and look, text: "What you are called, and what people see. Your concept and ties go under Details on the sheet."}

sheets:
  force: {name: World force, text: Someone or something that is out to change the world.}

track_groups: {state: State, growth: Growth}

tracks:
  momentum: {name: Momentum, text: "Success builds it, and you spend it to push, assist and resist."}
  stress: {name: Stress, text: "When the clock fills, you are taken out."}
  taken_out: {name: Taken out, text: You are out of this scene unless you push yourself.}
  poised: {name: Poised, text: Your next action has a lower risk.}
  milestones: {name: Milestones, one: Milestone, text: Each buys an action dot or a talent.}
  goal: {name: Goal, text: How near the force is to what it wants.}

lists:
  details: {name: Details, text: "Your concept, and your ties to people and groups."}
  condition: {name: Condition, text: A few words on the state that you are in.}
  attachments: {name: Attachments, text: What you could lose in place of a consequence., broken: Broken, mending: Mending}
  talents: {name: Talents, text: "Write when it applies, and mark what it gives.", die: +1d, risk: Lower risk, effect: More effect}
  methods: {name: Methods, text: How the force goes after its goal.}

rules:
  building-momentum: {name: Building momentum, text: "An action on which no momentum was spent earns 1 on a 4 or 5, 2 on a 6 and 3 on a critical."}
  going-down: {name: Going down, text: "A full stress clock clears, and takes you out of the scene.", out: Taken out for the scene}
  poise: {name: Poise, text: A critical on a determination roll lowers the risk of your next action.}
  talent-die: {name: Talent for a die, text: Take +1d where one of your talents says so., when: your talent fits}
  talent-risk: {name: Talent for safety, text: Lower the risk where one of your talents says so., when: your talent fits}
  talent-effect: {name: Talent for effect, text: Raise the effect where one of your talents says so., when: your talent fits}

moves:
  determination:
    name: Determination roll
    text: Resist a consequence with one die for each momentum that you spend.
    spend: Momentum to spend
    bad: The consequence stands
    partial: The consequence is reduced
    full: The consequence is avoided
    critical: "The consequence is avoided, and the next action has a lower risk"
  break_attachment:
    name: Break an attachment
    text: Lose something dear for a while, and the consequence does not happen.
    attachment: Attachment
    not_now: That attachment is already broken.
  mend_attachment:
    name: Mend an attachment
    text: Spend some quiet time on getting it back.
    attachment: Attachment
    using: Action
    not_now: That attachment is whole.
    bad: No progress
    partial: "Progress, at a price"
    full: Progress
    critical: Great progress
  act_anyway: {name: Act while taken out, text: Push yourself to take one action., acts: They find the strength for one action, not_now: You are not taken out.}
  recover: {name: Recover, text: "After rest or care, clear as much stress as the GM says.", cleared: Stress to clear, not_now: You have no stress to clear.}
  take_dot: {name: Take an action dot, text: Spend a milestone on an action., raised: Action, not_now: That action has all its dots.}
  take_talent: {name: Take a talent, text: "Spend a milestone, then write the talent on your sheet.", write: A new talent goes on the sheet}
  next_scene: {name: Next scene, text: Everyone who was taken out is back in play.}
  milestone: {name: Award a milestone, text: Every character gains one.}
  mission:
    name: Mission roll
    text: "Draw three playing cards, and roll a die for each red one."
    red: Red cards
    bad: The mission opens at high risk
    partial: The mission opens at moderate risk
    full: The mission opens at low risk
    critical: "The mission opens at low risk, with an advantage"

options:
  starting_momentum: {name: Momentum at the start of a night, group: roll-rules}
  push_momentum: {name: Momentum for a push, group: roll-rules}
  assist_momentum: {name: Momentum for an assist, group: roll-rules}
  stress_segments: {name: Segments on the stress clock, group: harm-rules}

suggestions:
  names: {words: "Adaeze, Bastian, Cleo, Davit, Esme, Farid, Greta, Hiro, Ines, Joaquim, Kaia, Lev"}
  family-names: {words: "Abara, Brandt, Castell, Demir, Eklund, Ferro, Galloway, Haddad, Ishikawa, Joubert"}
  features: {words: "Weathered, Bright-eyed, Scarred, Neat, Towering, Wiry, Soft-spoken, Restless"}

ready_made:
  imre: {name: Imre Dask, alias: Imre, text: A rescue chief who is last to leave., look: "Grey, broad, in a scorched work coat"}
  noor: {name: Noor Vale, alias: Noor, text: A courier who takes the way over the roofs., look: "Small, quick, never without a satchel"}
  teodor: {name: Teodor Finch, alias: Teodor, text: An engineer whose warnings were ignored., look: "Lanky, with oil to the elbows"}
  wren: {name: Wren Okoro, alias: Wren, text: A go-between who knows everyone's cousin., look: "Warm, watchful, well dressed for the weather"}
