numbers:
  cohort_price: 2
  cohort_activities: 2

crew_abilities:
  all-hands:
    mode: offered
    modifiers: [{to: cohort_activities}]
