upgrades:
  prison-contacts:
    name: Prison Contacts
    also: Ironhook Contacts
    text: Behind bars, the crew counts as one tier higher.

steps:
  incarceration: {name: Prison, short: Prison, text: Only someone doing time brings the wanted level down.}

sentences: {"0": A few weeks, "1": A month or two, "2": Several months, "3": A year or two, "4": "Life, or the rope"}

prison_results:
  bad: It leaves a scar
  partial: The time passes quietly
  full: The time is well spent
  critical: A name is made inside
  beating: Beaten in the cells
