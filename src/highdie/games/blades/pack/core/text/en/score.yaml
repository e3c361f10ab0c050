plans:
  assault: {name: Assault, text: Go in with force., detail: Where do you strike?}
  deception: {name: Deception, text: Fool them into it., detail: What is the trick?}
  stealth: {name: Stealth, text: Get in without being seen., detail: Where is the way in?}
  occult: {name: Occult, text: Deal with an unnatural power., detail: By what arcane means?}
  social: {name: Social, text: Talk your way to it., detail: Who is your connection?}
  transport: {name: Transport, text: Get goods or people safely through., detail: "Which way, and by what means?"}

engagement_questions:
  bold: {name: Bold, text: Is the plan unusually daring?}
  complex: {name: Too complex, text: Must many things go right?}
  weak-point: {name: Weak point, text: Does the detail hit the target where it is soft?}
  strong-point: {name: Strong point, text: Is the target ready for just this approach?}
  friends: {name: Friends, text: Is a friend or contact lending help or knowledge?}
  enemies: {name: Enemies, text: Is an enemy or rival meddling?}
  lower-tier: {name: Weaker target, text: Is the target of a lower tier?}
  higher-tier: {name: Stronger target, text: Is the target of a higher tier?}

benefits: {position: a better position, effect: more effect}

information:
  zero: Little or nothing is learned
  limited: Part of the answer is learned
  standard: "A good answer, with room for follow-up questions"
  great: "The whole answer, and follow-up questions may reach further"
  extreme: "The whole answer, and more than was hoped for"

questions:
  intent: What are they planning?
  leverage: What would make them do as I want?
  danger: What should I watch out for here?
  truth-of-it: What lies behind all this?
