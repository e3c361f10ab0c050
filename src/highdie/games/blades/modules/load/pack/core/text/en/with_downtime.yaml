paragraphs:
  special-armor.load-downtime: It comes back when downtime begins.
