options:
  xp_carries_over: {name: Excess xp carries over, text: Otherwise a full track starts again empty}
  action_cap: {name: Highest rating, text: Until something raises it, group: growth-rules}
  attribute_xp: {name: Xp for an action dot, group: growth-rules}
  playbook_xp: {name: Xp for an ability, group: growth-rules}
  trigger_xp: {name: Most xp from one trigger, group: growth-rules}
