numbers:
  cohort_boxes: 2
  cohort_type_boxes: 2
  cohort_types: 2
  cohort_traits: 2

gang_types: {adepts: {}, rooks: {}, rovers: {}, skulks: {}, thugs: {}}

edges: {fearsome: {}, independent: {}, loyal: {}, tenacious: {}}

flaws: {principled: {}, savage: {}, unreliable: {}, wild: {}}

suggestions:
  experts: {of: expert}

upgrades:
  elite-adepts:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: adepts}}]
  elite-rooks:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: rooks}}]
  elite-rovers:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: rovers}}]
  elite-skulks:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: skulks}}]
  elite-thugs:
    mode: automatic
    modifiers: [{to: dice, when: {roll: cohort, gang_type: thugs}}]
