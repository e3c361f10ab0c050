# `when` and the other short fields finish the sentence "Turn this on if ...".
abilities:
  ambush:
    name: Ambush
    text: Striking from cover, or springing a trap, is worth +1d.
    when: you strike from hiding or spring a trap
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
  bodyguard:
    name: Bodyguard
    text: You have +1d to resist what you take on for a teammate, and +1 effect when you look about for coming threats.
    when: you are gathering information on threats at hand
    text_without_stress: You have +1 effect when you look about for coming threats.
  daredevil:
    name: Daredevil
    text: On a desperate action you can take +1d now, at the price of −1d to resist whatever comes of it.
    when: you throw caution away
    text_without_stress: On a desperate action you can take +1d.
  infiltrator:
    name: Infiltrator
    text: Against locks, alarms and guards, their quality or tier never lowers your effect.
    when: you are getting past security
  like-looking-into-a-mirror:
    name: Like Looking into a Mirror
    text: No lie told to you goes unnoticed.
  mesmerism:
    name: Mesmerism
    text: If you wish, someone whom you Sway forgets the exchange until the two of you next have dealings.
  reflexes:
    name: Reflexes
    text: If it matters who moves first, you do.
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
  supernatural-ward:
    name: Supernatural Ward
    also: Ghost Ward
    text: Wreck a place with arcane stuff, past any other use, and unnatural things shun it or flock to it, as you choose.
  trust-in-me:
    name: Trust in Me
    text: You have +1d against anyone with whom you are intimate.
    when: you and the target are intimate
  veteran:
    name: Veteran
    text: Take an ability from outside your playbook.
  weaving-the-web:
    name: Weaving the Web
    text: You have +1d to Consort for news of a score's target, and that score's engagement roll has +1d too.
    when: you are gathering information on a score's target
    engagement: the target was researched through contacts
