claims:
  infirmary: {text: Treatment for harm ticks one more segment.}
