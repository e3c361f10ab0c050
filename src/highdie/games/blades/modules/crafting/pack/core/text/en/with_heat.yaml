drawbacks:
  conspicuous: {name: Conspicuous, text: Using it on a score brings heat}
