# How the log and the previews tell a change. docs/reference/packs.md gives the words that a field can have.
fields:
  score.alert: {name: alert, set: "The crew is now {value}", cleared: The alert is over}
