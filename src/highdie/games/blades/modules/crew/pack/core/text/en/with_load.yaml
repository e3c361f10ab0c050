options:
  rigging_kinds: {name: Kinds of item that rigging carries, group: crew-rules}

paragraphs:
  items.crew-load: Your gear is as good as the crew's tier.
  quality.crew-load: Your gear has the crew's tier as its quality, and a fine item is one better.
