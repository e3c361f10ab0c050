paragraphs:
  flashback.downtime-stress: If it is a downtime activity, it costs what an extra activity does, and no stress.
