abilities:
  leader:
    name: Leader
    text: A cohort under your Command in a fight has +1 effect and 1 armor, and fights on through level 3 harm.
    when: you command them in a fight
    text_without_harm: >-
      A cohort under your Command in a fight has +1 effect and 1 armor, and fights on when it would break.
