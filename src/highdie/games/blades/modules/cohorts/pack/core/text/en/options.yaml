option_groups:
  cohort-rules: Cohorts

options:
  cohort_boxes: {name: Upgrade boxes for a cohort, group: cohort-rules}
  cohort_type_boxes: {name: Upgrade boxes for another type, group: cohort-rules}
  cohort_types: {name: Most types for a cohort, group: cohort-rules}
  cohort_traits: {name: Most edges for a cohort, group: cohort-rules}
