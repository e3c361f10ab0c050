options:
  beating_harm: {name: Harm from a beating in prison, group: payoff-rules}

paragraphs:
  prison.prison-harm: A beating is level {beating_harm} harm, and nothing lessens it.
