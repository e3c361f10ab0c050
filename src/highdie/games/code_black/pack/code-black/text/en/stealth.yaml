alerts:
  hidden: {name: Hidden, text: "On 5 or less you are Noticed, unless you resist or withdraw."}
  suspect: {name: Suspect, text: "On 5 or less you are Noticed, with no resisting it."}
  hunted: {name: Hunted, text: "On 5 or less you are Noticed and attacked. Marks xp."}

conditions:
  noticed: {name: Noticed, text: "Their eyes are turning your way. No stealth attack works, and the alert will worsen."}
  exposed: {name: Exposed, text: "Out of cover: +1 effect, but you cannot resist or shed Noticed."}

approaches:
  stealth: {name: Stealth, text: "Unseen and unheard."}
  stealth_attack: {name: Stealth attack, text: "An ambush, a hidden shot, a trap or a trick."}
  loud: {name: Loud, text: "Noticed and Hunted, whatever the dice say."}

aims:
  remove_exposed: {name: Get into cover, text: Sheds Exposed on 4 or more.}
  remove_noticed: {name: Shake them off, text: Sheds Noticed on 4 or more.}
  ease_alert: {name: Calm things down, text: Suspect becomes Hidden on 4 or more.}
  eliminate_hunters: {name: Eliminate the hunters, text: "Hunted becomes Suspect on 4 or more, unless the effect is zero or their clock is left unfilled."}
