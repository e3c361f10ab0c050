crew_abilities:
  accord:
    name: Accord
    text: Each faction at +3 status counts as turf, up to three of them.

options:
  seizure_anger: {name: Status lost with a claim's owner, group: crew-rules}
  seizure_favor: {name: Status gained with the owner's enemies, group: crew-rules}

paragraphs:
  claims.claims-factions: >-
    Taking a claim costs {seizure_anger} status with its owner, and can gain {seizure_favor} with their enemies.
