sheets:
  crew: {name: Ship, at: Star system}
  system: {name: Star system, text: Each has its own patrols and its own memory of you.}
  planet: {name: Planet, text: A place to land., orbits: Star system}

track_groups: {systems: Ship systems, damage: Damage, books: The books}

tracks:
  gambits: {name: Gambits, one: Gambit, text: Luck that the whole crew shares. Spend one for +1d.}
  refresh: {name: Gambits at launch, text: The gambits with which each run starts.}
  engines: {name: Engines, text: Speed and handling.}
  hull: {name: Hull, text: "Plating, holds and air."}
  comms: {name: Comms, text: Sensors and signals.}
  weapons: {name: Weapons, text: Whatever is bolted on.}
  engines_damage: Engine damage
  hull_damage: Hull damage
  comms_damage: Comms damage
  weapons_damage: Weapon damage
  upkeep_due: {name: Upkeep due, text: It is marked at each payoff until you pay or skip.}
  skipped: {name: Upkeep skipped, text: How many times in a row it has gone unpaid.}
  debt: {name: Debt, text: What the ship owes.}
  heat: {name: Heat, text: How much notice you have drawn here.}
  wanted: {name: Wanted level, text: How hard the patrols here are looking for you.}
  wealth: Wealth
  crime: Crime
  tech: Tech
  weird: Weird
  jobs: {name: Jobs, text: The runs that you have made for this faction.}

lists:
  modules: {name: Modules, text: Fittings that can each break by themselves., damaged: Damaged}

rules:
  gambit: {name: Gambit, text: Spend one of the ship's gambits for +1d., when: you trust to luck}
  patrols: {name: Patrols, text: "A run draws heat in its star system, and full heat becomes a wanted level there."}
  running-costs: {name: Running costs, text: Upkeep falls due at each payoff.}

moves:
  roll_engines: {name: Roll engines, text: See how well the ship runs or dodges., bad: The ship falls short, partial: The ship just manages, full: The ship does it well, critical: The ship outdoes herself}
  roll_hull: {name: Roll hull, text: See how well the ship holds together., bad: The ship falls short, partial: The ship just manages, full: The ship does it well, critical: The ship outdoes herself}
  roll_comms: {name: Roll comms, text: See how well the ship hears or jams., bad: The ship falls short, partial: The ship just manages, full: The ship does it well, critical: The ship outdoes herself}
  roll_weapons: {name: Roll weapons, text: See how hard the ship hits., bad: The ship falls short, partial: The ship just manages, full: The ship does it well, critical: The ship outdoes herself}
  damage_system: {name: Damage a system, text: It rolls one die fewer until it is repaired., part: System}
  repair_system: {name: Repair a system, text: Buy parts and clear one damage., part: System, not_now: That system is not damaged.}
  repair_module: {name: Repair a module, text: Get one module working again., module: Module, not_now: That module works.}
  pay_upkeep: {name: Pay upkeep, text: "Buy fuel, air and filters for the next run.", not_now: No upkeep is due.}
  skip_upkeep:
    name: Skip upkeep
    text: Roll a die for each skip in a row. High is bad.
    not_now: No upkeep is due.
    bad: Nothing breaks
    partial: The ship develops a minor fault
    full: A system is damaged
    critical: A system is damaged
  borrow: {name: Borrow, text: Take scrip now and add it to the debt., amount: Amount, not_now: Nobody will lend you that much.}
  repay: {name: Repay debt, text: Pay some of it off., amount: Amount, not_now: The ship does not owe that much.}
  draw_heat: {name: Draw heat, text: "Add 0 for a quiet run, 2 for a contained one, 4 for a loud one and 6 for a wild one.", where: Star system, amount: Heat}
  lie_low: {name: Lie low, text: Cool one star system's interest in you., where: Star system, using: Action, not_now: You have no heat there.}
  trouble:
    name: Roll for trouble
    text: Roll a star system's wanted level between runs. High is bad.
    where: Star system
    bad: A creditor or a rival comes calling
    partial: Customs asks questions of someone you know
    full: A patrol boards the ship
    critical: A warship comes to impound her

overindulgences:
  splurge: {name: Splurge, text: "You lose 4 stash. If you have less, the ship takes 2 debt."}
  boast: {name: Boast, text: "You tell the whole bar, and take 2 heat in the star system where the ship is."}

options:
  upkeep_share: {name: Points of ship for each scrip of upkeep, group: money-rules}
  repair_coin: {name: Scrip to repair a system, group: money-rules}

crew_types:
  mule: {name: Mule, text: A fat old freighter with more holds than her papers show., trigger: You delivered a cargo or a passenger against the odds., question: "Who holds the note on her, and what will you not carry?"}
  kestrel: {name: Kestrel, text: A fast tug that reaches a wreck before its owners do., trigger: You brought back something that others had lost or wanted., question: "Whose ship was she, and do they know?"}

crew_abilities:
  false-papers: {name: False papers, text: You have +1d to engagement on a deception or transport plan.}
  regulars: {name: Regulars, text: Freight and passage pay 1 more scrip.}
  old-hands: {name: Old hands, text: Two sixes anywhere in a group action make a critical.}
  scroungers: {name: Scroungers, text: You have +1d to acquire an asset.}
  first-aboard: {name: First aboard, text: You have +1d to engagement on an assault plan.}
  drilled: {name: Drilled, text: "Each of you adds a dot to Pilot, Patch or Scrap, up to 3."}
  wreck-rights: {name: Wreck rights, text: Salvage and recovery pay 1 more scrip.}

upgrades:
  galley: {name: Galley, text: Hot meals and a table to plan at.}
  shuttle: {name: Shuttle, text: A small boat. The second box arms it.}
  false-deck: {name: False deck, text: A hold that a routine search misses.}
  grapples: {name: Grapples, text: Lines and clamps to tow or board with.}
  hidden-berth: {name: Hidden berth, text: "Nobody knows where you dock. If they find out, you can move."}
  rigging: {name: Suit rigging, text: Choose two kinds of item. Each of you carries 2 load of them for nothing.}
  sick-bay: {name: Sick bay, text: You have +1d to recover.}
  strongbox: {name: Strongbox, text: "The ship can keep 8 scrip, and 16 with the second box."}
  training-mind: {name: Mind training, text: Training Mind gives 1 more xp.}
  training-frame: {name: Frame training, text: Training Frame gives 1 more xp.}
  training-nerve: {name: Nerve training, text: Training Nerve gives 1 more xp.}
  training-playbook: {name: Playbook training, text: Training your playbook gives 1 more xp.}
  mastery: {name: Mastery, text: Actions can reach four dots.}

crew_contacts: {dockmaster: A dockmaster, broker: A cargo broker, breaker: A ship breaker, inspector: A customs inspector, chandler: A chandler}
operations: {freight: Freight, passage: Passage, smuggling: Smuggling, salvage: Salvage, recovery: Recovery, escort: Escort}
