fields:
  factions.name: {name: name, set: "{old} is now called {value}"}
  factions.tier: {name: tier, up: "The tier of {who} goes up", down: "The tier of {who} goes down"}
  factions.hold: {name: hold, set: "The hold of {who} is now {value}"}
  factions.status:
    name: status
    up: "The crew's status with {who} improves"
    down: "The crew's status with {who} worsens"
  factions.category: {name: category, set: "{who} is filed under {value}", cleared: "{who} is no longer filed under {old}"}
  factions.feuding: at war with another faction
