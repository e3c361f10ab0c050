terms:
  scoundrel: {name: spacer, plural: spacers}
  coin: {name: scrip, plural: scrip}
  score: {name: run, plural: runs}
  lair: {name: berth, plural: berths}

attributes:
  mind: {name: Mind, text: "Resists being fooled, or missing what matters."}
  frame: {name: Frame, text: "Resists wounds, vacuum and hard burns."}
  nerve: {name: Nerve, text: "Resists fear, pressure and the long dark."}

actions:
  scan: {name: Scan, text: "Read a sensor, a manifest or a room."}
  patch: {name: Patch, text: "Mend, rewire or build with what is aboard."}
  splice: {name: Splice, text: Get into a computer that would rather you did not.}
  stitch: {name: Stitch, text: "Treat a body, or work out what happened to it."}
  pilot: {name: Pilot, text: Fly anything with a thruster.}
  scrap: {name: Scrap, text: "Fight, at any gravity."}
  clamber: {name: Clamber, text: "Run, climb, haul or cross a hull."}
  slip: {name: Slip, text: "Go unnoticed, or make something else do so."}
  haggle: {name: Haggle, text: Strike a deal.}
  bluff: {name: Bluff, text: Be believed.}
  order: {name: Order, text: Be obeyed.}
  listen: {name: Listen, text: Open your mind to what hums between the stars.}

abilities:
  slingshot: {name: Slingshot, text: You have +1d to Pilot when things are desperate.}
  redline: {name: Redline, text: Take 1 stress for +1 effect when you Pilot., when: you drive a machine past its limits}
  close-shave: {name: Close shave, text: A 6 or a critical on your desperate action adds a gambit.}
  iron-stomach: {name: Iron stomach, text: You have +1d to resist with Frame.}
  spare-parts: {name: Spare parts, text: What you craft comes out one level better.}
  knows-her-noises: {name: Knows her noises, text: You have +1d to Patch while the engines or the hull are damaged.}
  back-door: {name: Back door, text: You Splice from a better position in a system that you have been in before., when: you have been in this system before}
  night-shift: {name: Night shift, text: You have a free tick for a project in each downtime.}
  hard-bargain: {name: Hard bargain, text: You have +1d to acquire an asset.}
  nothing-to-lose: {name: Nothing to lose, text: You have +1d to Haggle and Bluff while the ship's debt is 4 or more.}
  honest-face: {name: Honest face, text: You have +1d to resist with Nerve.}
  on-a-roll: {name: On a roll, text: A critical on your action clears 1 stress.}
  bulkhead: {name: Bulkhead, text: You have +1d to resist for a teammate.}
  strong-back: {name: Strong back, text: You can carry 2 more load.}
  all-in: {name: All in, text: Spend a gambit for +1 effect when you Scrap., when: you hold nothing back}
  field-medic: {name: Field medic, text: You can treat harm with Stitch.}
  duty-roster: {name: Duty roster, text: "You have one more activity in each downtime, for yourself or a teammate."}
  hull-walker: {name: Hull walker, text: "When you push yourself, you can also bear a minute of open vacuum.", when: you go outside without a suit}
  well-travelled: {name: Well travelled, text: Take an ability from another playbook.}

playbooks:
  helm: {name: Helm, text: A pilot who trusts the ship further than its makers did., trigger: You met a challenge with speed or a close shave.}
  wrench: {name: Wrench, text: The reason that the ship still holds air., trigger: You met a challenge with tools or a bodge.}
  purser: {name: Purser, text: "A dealer who keeps the books, in two versions.", trigger: You met a challenge with a deal or a lie.}
  deckhand: {name: Deckhand, text: The one who stands in the hatch., trigger: You met a challenge with muscle or by taking the blow.}

contacts:
  juno: {name: Juno Ferrick, text: a traffic controller}
  tace: {name: Tace, text: a ring racer}
  orrin: {name: Commander Orrin, text: a patrol officer}
  pim: {name: Pim, text: a parts dealer}
  halloran: {name: Halloran, text: a safety inspector}
  sixes: {name: Sixes, text: a dock robot with opinions}
  auntie-lo: {name: Auntie Lo, text: a moneylender}
  veck: {name: Veck, text: an auditor}
  marisol: {name: Marisol Adeyo, text: a forger}
  brick: {name: Brick, text: a debt collector}
  sato: {name: Doctor Sato, text: a struck-off surgeon}
  yevgenia: {name: Yevgenia, text: a union steward}

backgrounds: {docks: Docks, navy: Navy, mines: Mines, guild: Guild, syndicate: Syndicate}

items:
  fine-flight-rig: Fine flight rig
  fine-tool-roll: Fine tool roll
  fine-manifests: Fine false manifests
  fine-cargo-hook: Fine cargo hook
  sidearm: Sidearm
  long-gun: Long gun
  cutting-torch: Cutting torch
  splicing-kit: Splicing kit
  medical-kit: Medical kit
  radio: Radio
  vacuum-suit: Vacuum suit
  armor: Armor

creation_steps:
  playbook: {text: "Your place aboard. It gives three dots, your abilities and a way to earn xp."}

suggestions:
  names: {words: "Anouk, Bao, Cass, Dmitri, Efua, Gil, Hana, Idris, Lupe, Mako, Nils, Priya"}
  family-names: {words: "Achebe, Bright, Calloway, Dunmore, Esposito, Kwan, Lindqvist, Moreau, Rask, Tanaka"}
  call-signs: {words: "Ballast, Comet, Dregs, Flare, Gasket, Ping, Rivet, Static, Tether, Vector"}
  features: {words: "Tall from low gravity, Burn-scarred, Tattooed, Shaven, Sleepless, Sun-starved"}
  homes: {words: "Station born, Ice miners, Core world exiles, Ship clans, Dust farmers"}
  purveyors: {words: "The back room at Dock Nine, A chapel in a cargo pod, The night market on the ring"}
  ship-names: {words: "Second Mortgage, Patient Margin, Late Again, Honest Weight, Small Mercy"}
  berths: {words: "Dock Nine, A hollow asteroid, A breaker's yard, The far side of a fuel depot"}
  routes: {words: "The ice run, The pilgrim lanes, The old war wrecks, The customs gap"}

ready_made:
  io: {name: Io Marrack, alias: Skip, text: A navy pilot who left without asking., look: "Lean, grinning, in a jacket with the badges cut off", heritage: Ship clans, vice_detail: Ring races, purveyor: The back room at Dock Nine}
  dov: {name: Dov Anselm, alias: Gasket, text: An engineer who talks to the reactor., look: "Stocky, singed, hung with tools", heritage: Ice miners, vice_detail: Listening to dead channels, purveyor: A hermit on the relay}
  sabe: {name: Sabe Oyelaran, alias: Ledger, text: A guild clerk gone freelance., look: "Immaculate, in the only pressed suit aboard", heritage: Core world exiles, vice_detail: Real fruit, purveyor: The night market on the ring}
  tam: {name: Tam Reyes, alias: Ballast, text: A docker who patches up what she knocks down., look: "Huge, calm, in a cargo harness", heritage: Station born, vice_detail: Three brothers in school, purveyor: Her mother at Tollgate}
