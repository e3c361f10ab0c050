cohort_kinds: {gang: Gang, expert: Expert}

cohort_harm:
  "0": {name: Unhurt}
  "1": {name: Weakened, text: Less effect}
  "2": {name: Impaired, text: Less effect and −1d}
  "3": {name: Broken, text: Cannot act}
  "4": {name: Dead, text: Must be replaced}

gang_types:
  adepts: {name: Adepts, text: "Learning, machines, chemistry and the occult."}
  rooks: {name: Rooks, text: "Lies, gossip and good company."}
  rovers: {name: Rovers, text: "Boats, coaches and the wastes."}
  skulks: {name: Skulks, text: "Watching, sneaking and stealing."}
  thugs: {name: Thugs, text: "Fists, knives and heavy lifting."}

edges:
  fearsome: {name: Fearsome, text: People dread the sight of them.}
  independent: {name: Independent, text: They choose well without orders.}
  loyal: {name: Loyal, text: No bribe or threat will turn them.}
  tenacious: {name: Tenacious, text: They see a job through.}

flaws:
  principled: {name: Principled, text: There are lines that they will not cross.}
  savage: {name: Savage, text: They hurt people more than the job needs.}
  unreliable: {name: Unreliable, text: Some nights they do not turn up.}
  wild: {name: Wild, text: They drink hard and talk loudly.}

suggestions:
  experts: {words: "Doctor, Investigator, Occultist, Assassin, Spy"}

upgrades:
  elite-adepts:
    name: Elite Adepts
    text: Your Adepts have +1d at their own work.
  elite-rooks:
    name: Elite Rooks
    text: Your Rooks have +1d at their own work.
  elite-rovers:
    name: Elite Rovers
    text: Your Rovers have +1d at their own work.
  elite-skulks:
    name: Elite Skulks
    text: Your Skulks have +1d at their own work.
  elite-thugs:
    name: Elite Thugs
    text: Your Thugs have +1d at their own work.
