abilities:
  a-little-something-on-the-side:
    name: A Little Something on the Side
    text: A quiet sideline adds 2 to your stash as each downtime ends.
  analyst:
    name: Analyst
    text: Each downtime, share two free ticks among projects that investigate something or work out a formula or design.
  calculating:
    name: Calculating
    text: Your planning frees one more activity each downtime, for you or for a crewmate.
  connected:
    name: Connected
    text: You know whom to ask. Acquiring an asset or reducing heat in downtime goes one result level better.
    text_without_heat: You know whom to ask. Acquiring an asset in downtime goes one result level better.
