suggestions:
  crew-names: {of: crew_name}
  lairs: {of: lair}
  hunting-grounds: {of: grounds}
