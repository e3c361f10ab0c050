upgrades:
  training-insight:
    name: Insight Training
    text: Training Insight marks 2 xp.
  training-prowess:
    name: Prowess Training
    text: Training Prowess marks 2 xp.
  training-resolve:
    name: Resolve Training
    text: Training Resolve marks 2 xp.
  training-playbook:
    name: Playbook Training
    also: Personal Training, Personal Exp Training
    text: Training your playbook marks 2 xp.
