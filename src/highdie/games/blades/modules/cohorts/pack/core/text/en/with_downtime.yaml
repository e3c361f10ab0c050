crew_abilities:
  all-hands:
    name: All Hands
    text: Each downtime, send one cohort to cool the heat, push a project along or fetch an asset.
    text_without_heat: Each downtime, send one cohort to push a project along or fetch an asset.

options:
  cohort_price: {name: Coin to replace a cohort, text: Plus the crew's tier, group: cohort-rules}
  cohort_activities: {name: Activities to replace a cohort, group: cohort-rules}

paragraphs:
  cohort-harm.cohorts-downtime: >-
    It heals one level in a downtime, or two if a scoundrel spends an activity on it. Replacing a destroyed one costs
    your tier plus {cohort_price} in coin, and {cohort_activities} activities.
