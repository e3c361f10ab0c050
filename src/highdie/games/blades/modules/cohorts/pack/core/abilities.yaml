abilities:
  leader:
    mode: offered
    modifiers:
      - {to: effect, when: {roll: cohort, combat: true}}
      - {to: effect, offered: true, when: {roll: cohort, combat: false}}
      - {to: cohort_armor}
      - {to: cohort_fights_on, when: {roll: cohort, combat: true}}
      - {to: cohort_fights_on, offered: true, when: {roll: cohort, combat: false}}
