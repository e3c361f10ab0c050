abilities:
  tough-as-nails:
    name: Tough as Nails
    text: Each wound hampers you as if it were a level lighter. Level 4 harm still kills.
  vigorous:
    name: Vigorous
    text: You mend fast. Your healing clock has one segment fewer to fill, and treatment has +1d.
