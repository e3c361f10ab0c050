numbers:
  attribute_xp: 6
  playbook_xp: 8
  action_cap: 3
  trigger_xp: 2
  xp_carries_over: true

xp_triggers:
  playbook: {from_playbook: true}
  beliefs: {}
  struggle: {}
