paragraphs:
  cohort-harm.diceless: At this table each cohort heals its level by itself as downtime begins.
