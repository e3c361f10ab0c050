claims:
  infirmary:
    name: Infirmary
    text: Treatment for harm has +1d.
