# `when` and the other short fields finish the sentence "Turn this on if ...".
abilities:
  a-little-something-on-the-side:
    name: A Little Something on the Side
    text: A quiet sideline adds 2 to your stash as each downtime ends.
  alchemist:
    name: Alchemist
    text: Alchemical things that you invent or craft come out one result level better. You start out knowing one formula.
    when: the work is alchemical
  ambush:
    name: Ambush
    text: Striking from cover, or springing a trap, is worth +1d.
    when: you strike from hiding or spring a trap
  analyst:
    name: Analyst
    text: Each downtime, share two free ticks among projects that investigate something or work out a formula or design.
  arcane-fighter:
    name: Arcane Fighter
    also: Ghost Fighter
    text: Spirit energy runs through your fists, blades or tools at will, and gives you potency against unnatural foes.
    when: you are fighting something supernatural
  arcane-mind:
    name: Arcane Mind
    also: Ghost Mind
    text: Nothing uncanny comes near without your knowing. However you look into the supernatural, you have +1d.
    when: you are gathering information on the supernatural
  artificer:
    name: Artificer
    text: Spark-craft that you invent or build comes out one result level better. You start out knowing one design.
    when: the work is spark-craft
  battleborn:
    name: Battleborn
    text: In a fight, your special armor can take a level off the harm from an attack, or pay for a push.
    when: you are in a fight
    against: the harm is from an attack in a fight
  bodyguard:
    name: Bodyguard
    text: You have +1d to resist what you take on for a teammate, and +1 effect when you look about for coming threats.
    when: you are gathering information on threats at hand
  calculating:
    name: Calculating
    text: Your planning frees one more activity each downtime, for you or for a crewmate.
  connected:
    name: Connected
    text: You know whom to ask. Acquiring an asset or reducing heat in downtime goes one result level better.
  daredevil:
    name: Daredevil
    text: On a desperate action you can take +1d now, at the price of −1d to resist whatever comes of it.
    when: you throw caution away
  devils-footsteps:
    name: The Devil's Footsteps
    text: A push also lets you run, leap or climb as hardly anyone could, or weave among foes until they strike each other.
    when: you try an all but impossible stunt, or turn foes on each other
  expertise:
    name: Expertise
    text: Pick one action. Leading a group in it never costs you more than 1 stress, however many fail.
  focused:
    name: Focused
    text: Your special armor can shrug off surprise, fear or confusion, or pay for a push to shoot or to track.
    when: you are shooting or tracking
    against: it is surprise, fear, confusion or a lost trail
  foresight:
    name: Foresight
    text: Twice in a score, your assist costs no stress. Tell the table how you saw this coming.
    when: the helper prepared for this
  fortitude:
    name: Fortitude
    text: Your special armor can shrug off fatigue, weakness or chemicals, or pay for a push in technical or alchemical work.
    when: the work is technical or alchemical
    against: it is fatigue, weakness or a chemical
  infiltrator:
    name: Infiltrator
    text: Against locks, alarms and guards, their quality or tier never lowers your effect.
    when: you are getting past security
  iron-will:
    name: Iron Will
    text: The sight of an unnatural thing cannot freeze you or put you to flight. You have +1d to resist with Resolve.
  leader:
    name: Leader
    text: A cohort under your Command in a fight has +1 effect and 1 armor, and fights on through level 3 harm.
    when: you command them in a fight
  like-looking-into-a-mirror:
    name: Like Looking into a Mirror
    text: No lie told to you goes unnoticed.
  mastermind:
    name: Mastermind
    text: Your special armor can shield a teammate, even from afar, or pay for a push to gather information or on a project.
    when: you are gathering information or working on a project
    against: you planned for this
  mesmerism:
    name: Mesmerism
    text: If you wish, someone whom you Sway forgets the exchange until the two of you next have dealings.
  mule:
    name: Mule
    text: "You carry two more at every load: 5 light, 7 normal and 8 heavy."
  not-to-be-trifled-with:
    name: Not to Be Trifled With
    text: A push also lets you do something that takes monstrous strength, or brawl with up to six as their equal.
    when: you use monstrous strength, or take on a small gang
  physicker:
    name: Physicker
    text: You know bodies as others know clockwork, and can treat harm with Tinker.
  reflexes:
    name: Reflexes
    text: If it matters who moves first, you do.
  ritual:
    name: Ritual
    text: You can Study a rite, or devise one, to call up an unnatural power or being. You start out knowing one.
  rooks-gambit:
    name: Rook's Gambit
    text: For 2 stress, roll your highest rating in place of the action called for. Tell how the one skill serves for the other.
    when: you bend your best skill to this
  saboteur:
    name: Saboteur
    text: What you Wreck breaks with little noise, and looks whole at a glance.
  savage:
    name: Savage
    text: Your violence terrifies those who see it. You have +1d to Command anyone who is afraid.
    when: the target is frightened
  scout:
    name: Scout
    text: You have +1 effect to find out where a target is, and +1d to stay unseen in camouflage or a hide that you made ready.
    when: you are finding out where a target is
    hiding: you are camouflaged or in a prepared hide
  shadow:
    name: Shadow
    text: Your special armor can foil being spotted or tripping security, or pay for a push in athletics or stealth.
    when: it is a feat of athletics or stealth
    against: it comes of detection or security
  sharpshooter:
    name: Sharpshooter
    text: A push also lets you hit from far past your weapon's range, or fire so fast that the enemy keep their heads down.
    when: you shoot from extreme range, or lay down a barrage
  strange-methods:
    name: Strange Methods
    text: Arcane things that you invent or craft come out one result level better. You start out knowing one design.
    when: the work is arcane
  subterfuge:
    name: Subterfuge
    text: Your special armor can turn aside suspicion or persuasion, or pay for a push to deceive.
    when: you are deceiving someone
    against: it comes of suspicion or persuasion
  supernatural-ward:
    name: Supernatural Ward
    also: Ghost Ward
    text: Wreck a place with arcane stuff, past any other use, and unnatural things shun it or flock to it, as you choose.
  tough-as-nails:
    name: Tough as Nails
    text: Each wound hampers you as if it were a level lighter. Level 4 harm still kills.
  trust-in-me:
    name: Trust in Me
    text: You have +1d against anyone with whom you are intimate.
    when: you and the target are intimate
  vengeful:
    name: Vengeful
    text: Settling a score for yourself or someone dear is one more xp trigger. If the crew helped, it marks xp too.
    trigger: You paid someone back for hurting you or yours.
    crew_trigger: You helped a vengeful member to settle a score.
  veteran:
    name: Veteran
    text: Take an ability from outside your playbook.
  vigorous:
    name: Vigorous
    text: You mend fast. Your healing clock has one segment fewer to fill, and treatment has +1d.
  warded:
    name: Warded
    text: Your special armor can resist something supernatural, or pay for a push to wield or withstand arcane power.
    when: you are using or facing arcane power
    against: it is supernatural
  weaving-the-web:
    name: Weaving the Web
    text: You have +1d to Consort for news of a score's target, and that score's engagement roll has +1d too.
    when: you are gathering information on a score's target
    engagement: the target was researched through contacts
