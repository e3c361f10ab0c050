attributes:
  insight: {name: Insight, text: "Guards against being fooled, or missing what matters."}
  prowess: {name: Prowess, text: Guards against blows and bodily strain.}
  resolve: {name: Resolve, text: "Guards against fear, pressure and the uncanny."}

actions:
  hunt: {name: Hunt, text: "Follow a trail, lie in wait, or shoot from far off."}
  study: {name: Study, text: "Look hard at a person, a page or a clue until it makes sense."}
  survey: {name: Survey, text: Read a place or a crowd for openings and trouble.}
  tinker: {name: Tinker, text: "Make, mend or defeat a device."}
  finesse: {name: Finesse, text: "Use a light, exact hand: on a pocket, the reins or a duelling blade."}
  prowl: {name: Prowl, text: "Get there unseen, by shadow, wall or rooftop."}
  skirmish: {name: Skirmish, text: Fight at arm's length.}
  wreck: {name: Wreck, text: "Break it, with muscle or powder."}
  attune: {name: Attune, text: Reach for spirits and the power that runs behind things.}
  command: {name: Command, text: "Be obeyed, through rank or menace."}
  consort: {name: Consort, text: "Call on the people you know, or make new friends."}
  sway: {name: Sway, text: "Talk someone round, truthfully or not."}

bands: {bad: Bad outcome, partial: Partial success, full: Full success, critical: Critical}

fortunes: {bad: Poor result, partial: Mixed result, full: Good result, critical: Exceptional result}

positions:
  controlled: {name: Controlled, text: "You have the upper hand, and can back out."}
  risky: {name: Risky, text: It could go either way.}
  desperate:
    name: Desperate
    text: You are in over your head. Marks xp.
    text_without_advancement: You are in over your head.

effects: {zero: Zero, limited: Limited, standard: Standard, great: Great, extreme: Extreme}

factors:
  potency: {name: Potency, text: "A weak spot, extra time, arcane power"}
  quality: {name: Quality, text: Your tools and tier against theirs}
  scale: {name: Scale, text: Numbers and size}

consequences:
  complication: {name: Complication, text: "Fresh trouble, now or on a clock."}
  reduced_effect: {name: Reduced effect, text: It achieves less than hoped.}
  worse_position: {name: Worse position, text: The next try is more dangerous.}
  lost_opportunity: {name: Lost opportunity, text: That way is shut. Find another.}
