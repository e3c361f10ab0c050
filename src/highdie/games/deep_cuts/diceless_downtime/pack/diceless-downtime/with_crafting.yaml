upgrades:
  workshop:
    group: lair
    mode: automatic
    modifiers:
      - {to: quality, when: {roll: craft}}
      - {to: activity_ticks, when: {roll: [project, invent]}}
