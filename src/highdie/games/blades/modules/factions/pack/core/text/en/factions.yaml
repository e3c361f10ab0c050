statuses:
  "3": {name: Allies, text: "They help even at a loss to themselves, and expect as much from you."}
  "2": {name: Friendly, text: They help unless it would land them in real trouble.}
  "1": {name: Helpful, text: They help when it costs them little.}
  "0": {name: Neutral, text: They owe you nothing and hold nothing against you.}
  "-1": {name: Interfering, text: They make trouble for you when it comes cheap.}
  "-2": {name: Hostile, text: "They guard against you, and strike unless it would land them in real trouble."}
  "-3":
    name: War
    text: They strike whatever it costs. Your scores bring more heat, your hold drops and your downtime is cut short.
    text_without_downtime: They strike whatever it costs. Your scores bring more heat, and your hold drops.
    text_without_heat: They strike whatever it costs. Your hold drops, and your downtime is cut short.
    text_without_heat_downtime: They strike whatever it costs, and your hold drops.
    text_without_crew: They strike whatever it costs.
