abilities:
  alchemist:
    mode: offered
    modifiers:
      - {to: result_level, when: {roll: [invent, craft], craft: alchemical}}
      - {to: result_level, offered: true, when: {roll: [project, invent, craft], craft: false}}
      - {to: designs, when: {craft: alchemical}}
  artificer:
    mode: offered
    modifiers:
      - {to: result_level, when: {roll: [invent, craft], craft: spark-craft}}
      - {to: result_level, offered: true, when: {roll: [project, invent, craft], craft: false}}
      - {to: designs, when: {craft: spark-craft}}
  strange-methods:
    mode: offered
    modifiers:
      - {to: result_level, when: {roll: [invent, craft], craft: arcane}}
      - {to: result_level, offered: true, when: {roll: [project, invent, craft], craft: false}}
      - {to: designs, when: {craft: arcane}}
