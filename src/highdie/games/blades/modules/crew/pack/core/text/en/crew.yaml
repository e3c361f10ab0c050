crew_abilities:
  deadly:
    name: Deadly
    text: Every member adds a dot to Hunt, Prowl or Skirmish, as far as 3.
  anointed:
    name: Anointed
    text: +1d to resist the supernatural, and to heal the harm that it does.
    when: the threat is supernatural
    healing: the harm is supernatural
    text_without_stress: +1d to heal the harm that the supernatural does.
    text_without_harm: +1d to resist the supernatural.
    text_without_downtime: +1d to resist the supernatural.
  high-society:
    name: High Society
    text: Heat falls by 1 each downtime, and you have +1d to learn about the elite.
    when: you are asking about the city's elite
    text_without_downtime: You have +1d to learn about the elite.
    text_without_heat: You have +1d to learn about the elite.
  no-traces:
    name: No Traces
    text: A quiet score still earns half its rep, rounded up. Ending downtime with no heat earns 1 rep.
    text_without_downtime: A quiet score still earns half its rep, rounded up.
    text_without_heat: A quiet score still earns half its rep, rounded up.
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
    text: In a group action, full successes from different rollers make a critical.

grounds:
  hunting-grounds:
    name: Hunting grounds
    text: Preparing a favored operation there has +1d to gather information, and one free downtime activity.
    when: you are preparing a favored operation on your hunting grounds
    text_without_downtime: Preparing a favored operation there has +1d to gather information.

holds: {weak: Weak, strong: Strong}

upgrade_groups: {lair: Lair, training: Training, quality: Quality, special: Special}

crew_steps:
  type: {name: Crew type, text: What the underworld hires you for. It sets how the crew earns xp.}
  reputation: {name: Reputation and lair, text: "How people speak of you, and the modest place where you meet."}
  grounds: {name: Hunting grounds, text: A few streets that you know well. Someone bigger already claims them.}
  ability: {name: Special ability, text: Choose one that everybody likes. The first is a safe choice.}
  upgrades: {name: Upgrades, text: "What the crew has got hold of so far, and at whose expense."}
  details: {name: Details, text: Your upgrades leave a few things to settle.}
  contact: {name: Favorite contact, text: "Someone close to the crew, with friends and enemies of their own."}
  name: {name: Name, text: What the city will learn to call you.}

reputations:
  ambitious: Ambitious
  brutal: Brutal
  daring: Daring
  honorable: Honorable
  professional: Professional
  savvy: Savvy
  subtle: Subtle
  strange: Strange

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

upgrades:
  boat-house:
    name: Boat House
    text: A boat and a dock for it. The second box adds armor and cargo room.
  carriage-house:
    name: Carriage House
    text: A carriage, its team and a stable. The second box adds armor and speed.
  quarters:
    name: Quarters
    text: Everyone can sleep safely at the lair.
  secure-lair:
    name: Secure Lair
    text: Intruders face a roll of your tier. The second box keeps out spirits too.
  vault:
    name: Vault
    text: Keep 8 coin, or 16 with both boxes. Part of it serves as a cell.
  underground-maps-and-passkeys:
    name: Underground Maps and Passkeys
    text: The cellars, drains and tunnels are open to you.
  camouflage:
    name: Camouflage
    text: Nobody looks twice at your vehicles while they stand still.

steps:
  payoff: {name: Payoff, short: Payoff, text: "What the score brought in, and who noticed."}
  loot: {name: Loot, short: Loot, text: "Share out the coin: to the crew's store, to pockets or to stashes."}
  crew:
    name: Crew
    short: Crew
    text: Mark the crew's xp, and see whether it grows.
    text_without_advancement: See whether the crew grows.

# By the coin, the heat and the wanted level that each stands for.
hauls: {"0": Nothing, "2": Minor, "4": Small, "6": Standard, "8": Big, "10": Major}
