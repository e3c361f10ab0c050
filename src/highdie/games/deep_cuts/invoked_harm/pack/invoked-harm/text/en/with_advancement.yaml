options:
  invoked_xp: {name: Xp when a wound or a trauma is invoked, group: invoked-harm-rules}

paragraphs:
  harm.invoked-xp: Each time that a wound is invoked, you mark {invoked_xp} xp.
  xp.invoked-xp: A wound or a trauma that is invoked marks {invoked_xp}.
