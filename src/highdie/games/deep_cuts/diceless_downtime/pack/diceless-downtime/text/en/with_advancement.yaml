upgrades:
  training-insight: {text: "Training Insight marks 2 xp, and the crew marks xp for each advance in it up to 3 dots."}
  training-prowess: {text: "Training Prowess marks 2 xp, and the crew marks xp for each advance in it up to 3 dots."}
  training-resolve: {text: "Training Resolve marks 2 xp, and the crew marks xp for each advance in it up to 3 dots."}
  training-playbook: {text: "Training your playbook marks 2 xp, and the crew marks xp for each new ability."}
  mastery: {text: "With all four boxes, actions can be advanced to 4, and the crew marks xp for every advance."}

options:
  wanted_xp: {name: Crew xp for a new wanted level, group: fallout-rules}
  teaching_xp: {name: Crew xp for an advance that it teaches, text: "Unverified: the amount was not found", group: diceless-rules}
  train_to_spend:
    name: Xp clocks are spent only after training
    text: "Unverified: train that attribute, or the playbook, in downtime first"
    group: diceless-rules

paragraphs:
  wanted.xp: The crew also marks {wanted_xp} xp for it.
  train.teachers: >-
    A training upgrade is a teacher of quality 3, and Mastery one of quality 4. The crew marks {teaching_xp} xp for each
    advance that its teacher is good enough for. Where xp is kept in clocks, an unverified house rule says whether you
    must train before you spend them.
