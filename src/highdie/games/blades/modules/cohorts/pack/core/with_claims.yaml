claims:
  training-rooms:
    mode: automatic
    modifiers: [{to: cohort_scale, chosen: gang_type}]
