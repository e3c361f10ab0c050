options:
  self_treatment_stress: {name: Stress to treat your own harm, group: downtime-rules}
  untreated_stress: {name: Stress to heal with no treatment, group: downtime-rules}

paragraphs:
  recover.harm-downtime-stress: >-
    Treating yourself costs {self_treatment_stress} stress, and going untreated costs {untreated_stress}.
