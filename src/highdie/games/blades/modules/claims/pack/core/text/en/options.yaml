options:
  most_turf: {name: Most turf that counts, group: crew-rules}
