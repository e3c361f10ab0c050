tracks: {playbook: Playbook}

xp_triggers:
  playbook: {name: Your trade, text: You met a challenge in the way that you are known for.}
  beliefs: {name: Who you are, text: "You showed what you believe, what you want or where you come from."}
  struggle:
    name: Your troubles
    text: Your vice or a trauma made things harder for you.
    text_without_vice: A trauma made things harder for you.
    text_without_stress_vice: A weakness of yours made things harder for you.
