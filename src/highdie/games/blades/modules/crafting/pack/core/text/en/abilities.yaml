abilities:
  alchemist:
    name: Alchemist
    text: Alchemical things that you invent or craft come out one result level better. You start out knowing one formula.
    when: the work is alchemical
  artificer:
    name: Artificer
    text: Spark-craft that you invent or build comes out one result level better. You start out knowing one design.
    when: the work is spark-craft
  strange-methods:
    name: Strange Methods
    text: Arcane things that you invent or craft come out one result level better. You start out knowing one design.
    when: the work is arcane
