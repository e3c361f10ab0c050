# An `if_clue_names` field replaces the name at a table with that option.
words:
  gold: {name: Gold, if_clue_names: Clues}
  cache: {name: Cache, if_clue_names: File}
  expertise: {name: Expertise, text: Give up a light die for a level of effect.}

skills:
  athletics: {name: Athletics, text: "Climbing, swimming, parkour"}
  bureaucracy: {name: Bureaucracy, text: "Accounts, law, politics"}
  computers: {name: Computers, text: "Code, hacking, open-source intelligence"}
  firearms: {name: Firearms, text: "Pistols, rifles, machine guns"}
  hand-to-hand-combat: {name: Hand-to-Hand Combat, text: "Brawls, martial arts, melee weapons"}
  history: {name: History, text: "Archaeology, artifacts, old writing"}
  influence: {name: Influence, text: "Persuading, performing, intimidating"}
  medicine: {name: Medicine, text: "Emergency care, drugs, forensics"}
  rigging: {name: Rigging, text: "Building, demolition, machines"}
  sciences: {name: Sciences, text: "Biology, chemistry, physics"}
  streetwise: {name: Streetwise, text: "Contraband, rumors, the underworld"}
  survey: {name: Survey, text: "Reading people, situations and information"}
  theology: {name: Theology, text: "Demons, religion, spellcraft"}
  vehicle-ops: {name: Vehicle Ops, text: "Bikes, boats, cars"}
  wilderness: {name: Wilderness, text: "Shelter, tracking, finding food and water"}
  zoology: {name: Zoology, text: Handling and treating animals}

talents:
  battlefrenzy: {name: Battlefrenzy, text: "In a fight, Grit can pay for a push."}
  bodyguard: {name: Bodyguard, text: Surveying a place for threats has one more level of effect.}
  herculean: {name: Herculean, text: "For 1 Stress, use strength that is barely human, or brawl with a small gang as its equal."}
  savage: {name: Savage, text: People remember what you did. Take a light die to Influence someone whom you have frightened.}
  gunslinger: {name: Gunslinger, text: "For 1 Stress, shoot far past a weapon's range, or pin an enemy down with rapid fire."}
  hunter: {name: Hunter, text: Take a light die to go unnoticed while hidden or camouflaged.}
  hard-to-kill: {name: Hard to Kill, text: Each wound hinders you as if it were a level lighter. Level 4 is as deadly as ever.}
  wrencher: {name: Wrencher, text: "Fixing a machine or wrecking one, Grit can pay for a push."}
  physicker: {name: Physicker, text: "Keeping someone from dying, Grit can pay for a push. Your teammates heal with one more die."}
  icebreaker: {name: Icebreaker, text: "Getting past a security system, Grit can pay for a push."}

traumas:
  cold: {name: Cold, text: You remember what you used to feel and can still do the face.}
  haunted: {name: Haunted, text: Part of you is still in that room.}
  obsessed: {name: Obsessed, text: There is a pattern and you are very close.}
  paranoid: {name: Paranoid, text: You count the people in every photograph twice.}
  reckless: {name: Reckless, text: "If it were going to kill you, it would have by now."}
  soft: {name: Soft, text: You cannot stop thinking that it might be in pain.}
  unstable: {name: Unstable, text: You learn how you feel when everyone else does.}
  vicious: {name: Vicious, text: It is a relief when something can bleed.}

kit: {smartphone: Smartphone, flashlight: Flashlight, cash: Spending cash}

steps:
  background: {name: Background, text: "The life you had before. When it fits, it is worth a light die."}
  skills: {name: Skills, text: "Spend 8 points, at most 2 on a Skill. A third buys Expertise."}
  stress: {name: Stress and Burdens, text: You start with 1 of each.}
  talents: {name: Talents, text: Take up to 3. Each marks a Void that never comes off.}
  drive: {name: Drive, text: Why you keep going back. What it means is yours to say.}
  bond: {name: Bond, text: Who would notice if you came home different.}
  equipment: {name: Equipment, text: "Three things in your bag, and any weapons, at a Burden each."}
  name: {name: Name and look, text: A few words will do.}

tables:
  backgrounds: Backgrounds
  drives: Drives
  bonds: Bonds
  field_equipment: Field Equipment
  combat_gear: Combat Gear
  additional_equipment: Additional Equipment

principles:
  be-curious:
    name: Be curious
    text: Question the Handler and each other until you can see the room. Some small thing in it may keep you alive a while.
  play-to-win:
    name: Play to win
    text: Assume that nobody else is coming. Think first, and if it comes to a fight, cheat.
  play-to-lose:
    name: Play to lose
    text: No Agent lasts. When your turn comes, take it, and give the table something to remember.

# The stored fields whose changes the log spells out, by path without the sheet's id.
