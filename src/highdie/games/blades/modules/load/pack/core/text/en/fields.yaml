fields:
  characters.load: {name: load, set: "{who}'s load is now {value}", cleared: "{who} has no load chosen"}
  characters.items: {name: items, set: "{who} is carrying {value}", cleared: "{who} is no longer carrying {value}"}
  characters.armor.armor: {name: armor, set: "{who} uses their armor", cleared: "{who} has their armor back"}
  characters.armor.heavy:
    name: heavy armor
    set: "{who} uses their heavy armor"
    cleared: "{who} has their heavy armor back"
  characters.armor.special:
    name: special armor
    set: "{who} uses their special armor"
    cleared: "{who} has their special armor back"
