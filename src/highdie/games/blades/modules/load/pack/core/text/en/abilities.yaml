abilities:
  battleborn:
    name: Battleborn
    text: In a fight, your special armor can take a level off the harm from an attack, or pay for a push.
    when: you are in a fight
    against: the harm is from an attack in a fight
    text_without_stress: In a fight, your special armor can take a level off the harm from an attack.
    text_without_harm: In a fight, your special armor can pay for a push.
  focused:
    name: Focused
    text: Your special armor can shrug off surprise, fear or confusion, or pay for a push to shoot or to track.
    when: you are shooting or tracking
    against: it is surprise, fear, confusion or a lost trail
    text_without_stress: Your special armor can shrug off surprise, fear or confusion.
  fortitude:
    name: Fortitude
    text: Your special armor can shrug off fatigue, weakness or chemicals, or pay for a push in technical or alchemical work.
    when: the work is technical or alchemical
    against: it is fatigue, weakness or a chemical
    text_without_stress: Your special armor can shrug off fatigue, weakness or chemicals.
  mastermind:
    name: Mastermind
    text: Your special armor can shield a teammate, even from afar, or pay for a push to gather information or on a project.
    when: you are gathering information or working on a project
    against: you planned for this
    text_without_stress: Your special armor can shield a teammate, even from afar.
    text_without_downtime: >-
      Your special armor can shield a teammate, even from afar, or pay for a push to gather information.
    text_without_stress_downtime: Your special armor can shield a teammate, even from afar.
    when_without_downtime: you are gathering information
  mule:
    name: Mule
    text: "You carry two more at every load: 5 light, 7 normal and 8 heavy."
  shadow:
    name: Shadow
    text: Your special armor can foil being spotted or tripping security, or pay for a push in athletics or stealth.
    when: it is a feat of athletics or stealth
    against: it comes of detection or security
    text_without_stress: Your special armor can foil being spotted or tripping security.
  subterfuge:
    name: Subterfuge
    text: Your special armor can turn aside suspicion or persuasion, or pay for a push to deceive.
    when: you are deceiving someone
    against: it comes of suspicion or persuasion
    text_without_stress: Your special armor can turn aside suspicion or persuasion.
  warded:
    name: Warded
    text: Your special armor can resist something supernatural, or pay for a push to wield or withstand arcane power.
    when: you are using or facing arcane power
    against: it is supernatural
    text_without_stress: Your special armor can ward off something supernatural.
