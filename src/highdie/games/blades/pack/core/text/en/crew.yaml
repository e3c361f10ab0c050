operations:
  accident: Accident
  acquisition: Acquisition
  arms: Smuggling arms
  battle: Battle
  burglary: Burglary
  consecration: Consecration
  contraband: Smuggling contraband
  disappearance: Disappearance
  espionage: Espionage
  extortion: Extortion
  murder: Murder
  passengers: Smuggling passengers
  ransom: Ransom
  robbery: Robbery
  sabotage: Sabotage
  sacrifice: Sacrifice
  sale: Sale
  show-of-force: Show of force
  socialize: Socialize
  supply: Supply
