crew_abilities:
  war-dogs:
    mode: automatic
    modifiers: [{to: keep_hold_at_war}, {to: keep_activities_at_war}]
