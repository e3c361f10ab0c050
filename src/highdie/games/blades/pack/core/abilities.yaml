abilities:
  ambush:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: action}}]
  arcane-fighter:
    mode: offered
    modifiers: [{to: potency, offered: true, when: {roll: action}}]
  arcane-mind:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {gather: true, roll: [action, gathering]}}
      - {to: dice, offered: true, when: {roll: project}}
  bodyguard:
    mode: offered
    modifiers:
      - {to: dice, when: {roll: resistance, protecting: true}}
      - {to: effect, offered: true, when: {gather: true, roll: [action, gathering]}}
  daredevil:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {roll: action, position: desperate}}
      - {to: later_resistance, amount: -1, offered: true, when: {roll: action, position: desperate}}
  infiltrator:
    mode: offered
    modifiers: [{to: ignore_quality, offered: true, when: {roll: action}}]
  like-looking-into-a-mirror: {mode: text}
  mesmerism: {mode: text}
  reflexes: {mode: text}
  saboteur: {mode: text}
  savage:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, reduce_heat], action: command}}]
  scout:
    mode: offered
    modifiers:
      - {to: effect, offered: true, when: {gather: true, roll: [action, gathering]}}
      - {to: dice, offered: true, when: {gather: false, roll: [action, resistance]}, words: hiding}
  supernatural-ward: {mode: text}
  trust-in-me:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: [action, gathering, project, invent, craft, reduce_heat]}}]
  veteran:
    mode: automatic
    modifiers: [{to: other_abilities}]
  weaving-the-web:
    mode: offered
    modifiers:
      - {to: dice, offered: true, when: {gather: true, roll: [action, gathering], action: consort}}
      - {to: dice, offered: true, when: {roll: engagement}, words: engagement}
