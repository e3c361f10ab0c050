numbers:
  self_treatment_stress: 2
  untreated_stress: 1
