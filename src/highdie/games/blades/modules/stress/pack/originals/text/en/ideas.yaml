ideas:
  stress-bargains:
    name: Bargains for stress
    text: |-
      You have to do it the way {rival} would.
      You hear them beg, and carry on.
      It takes you back to the worst night of your life.
      You let the whispering thing help, just this once.
