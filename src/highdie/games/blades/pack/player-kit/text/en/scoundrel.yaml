backgrounds:
  academic: {name: Academic, text: "Lecture halls, libraries and laboratories."}
  labor: {name: Labor, text: "Docks, mills, ships or service."}
  law: {name: Law, text: "The watch, the courts or the jail, on the paid side."}
  trade: {name: Trade, text: "A shop, a craft or a counting house."}
  military: {name: Military, text: Someone's army or someone's fleet.}
  noble: {name: Noble, text: "A good name, with or without the money."}
  underworld: {name: Underworld, text: You have never known anything else.}
