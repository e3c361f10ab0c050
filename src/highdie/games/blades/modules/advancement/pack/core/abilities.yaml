abilities:
  vengeful:
    mode: offered
    modifiers: [{to: xp_trigger, words: trigger}, {to: crew_xp, words: crew_trigger}]
