numbers:
  rigging_kinds: 2
