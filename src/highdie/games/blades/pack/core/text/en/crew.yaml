crew_abilities:
  deadly:
    name: Deadly
    text: Every member adds a dot to Hunt, Prowl or Skirmish, as far as 3.
  accord:
    name: Accord
    text: Each faction at +3 status counts as turf, up to three of them.
  all-hands:
    name: All Hands
    text: Each downtime, send one cohort to cool the heat, push a project along or fetch an asset.
  anointed:
    name: Anointed
    text: +1d to resist the supernatural, and to heal the harm that it does.
    when: the threat is supernatural
    healing: the harm is supernatural
  death-veil:
    name: Death Veil
    also: Crow's Veil
    text: A killing adds no heat to a score.
  fiends:
    name: Fiends
    text: Every wanted level counts as turf.
  forged-in-the-fire:
    name: Forged in the Fire
    text: Members have +1d on every resistance roll.
  high-society:
    name: High Society
    text: Heat falls by 1 each downtime, and you have +1d to learn about the elite.
    when: you are asking about the city's elite
  just-passing-through:
    name: Just Passing Through
    text: Heat falls by 1 each downtime. At 4 heat or less, you have +1d to pass for ordinary people.
    when: you are passing for ordinary citizens
  no-traces:
    name: No Traces
    text: A quiet score still earns half its rep, rounded up. Ending downtime with no heat earns 1 rep.
  pack-rats:
    name: Pack Rats
    text: Something in the heap will do. Acquiring an asset has +1d.
  patron:
    name: Patron
    text: Someone pays half the price of each new tier.
  predators:
    name: Predators
    text: A murder by stealth or deception has +1d to engage.
  second-story:
    name: Second Story
    text: Getting in unseen has +1d to engage. A stealth plan always counts.
    when: the crew is slipping in unseen
  synchronized:
    name: Synchronized
    text: In a group action, sixes from different rollers make a critical.
  war-dogs:
    name: War Dogs
    text: A war costs you no hold and no downtime activity.

grounds:
  hunting-grounds:
    name: Hunting grounds
    text: Preparing a favored operation there has +1d to gather information, and one free downtime activity.
    when: you are preparing a favored operation on your hunting grounds

holds: {weak: Weak, strong: Strong}
upgrade_groups: {lair: Lair, training: Training, quality: Quality, special: Special}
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

crew_xp_triggers:
  trade: {name: Your trade, text: You pulled off the kind of operation that the crew is known for.}
  station: {name: Bigger game, text: You took on someone above your station.}
  reputation: {name: Reputation, text: "You lived up to your reputation, or made a new one."}
  nature: {name: Who you are, text: "You showed what drives the crew, or what divides it."}

crew_steps:
  type: {name: Crew type, text: What the underworld hires you for. It sets how the crew earns xp.}
  reputation: {name: Reputation and lair, text: "How people speak of you, and the modest place where you meet."}
  grounds: {name: Hunting grounds, text: A few streets that you know well. Someone bigger already claims them.}
  ability: {name: Special ability, text: Choose one that everybody likes. The first is a safe choice.}
  upgrades: {name: Upgrades, text: "What the crew has got hold of so far, and at whose expense."}
  details: {name: Details, text: Your upgrades leave a few things to settle.}
  contact: {name: Favorite contact, text: "Someone close to the crew, with friends and enemies of their own."}
  name: {name: Name, text: What the city will learn to call you.}

parties:
  grounds: The faction that holds your hunting grounds
  helped: The faction that helped with an upgrade
  harmed: The faction that lost by an upgrade
  friend: A faction that likes your contact
  enemy: A faction that dislikes your contact

suggestions:
  experts: {words: "Doctor, Investigator, Occultist, Assassin, Spy"}

reputations:
  ambitious: Ambitious
  brutal: Brutal
  daring: Daring
  honorable: Honorable
  professional: Professional
  savvy: Savvy
  subtle: Subtle
  strange: Strange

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

crew_contacts:
  academic: An academic
  anarchist: An anarchist
  arms-dealer: An arms dealer
  blacksmith: A blacksmith
  bounty-hunter: A bounty hunter
  collector: A collector
  deal-broker: A deal broker
  dilettante: A dilettante
  dock-worker: A dock worker
  drug-dealer: A drug dealer
  explorer: An explorer
  gang-boss: A gang boss
  magistrate: A magistrate
  merchant: A merchant
  noble: A noble
  occultist: An occultist
  physicker: A physicker
  tavern-owner: A tavern owner
  ward-boss: A ward boss
