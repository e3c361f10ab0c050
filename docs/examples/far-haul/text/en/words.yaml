terms:
  scoundrel: spacer
  coin: scrip
  heat: signal
  lair: ship
  score: run

attributes: {mind: Mind, frame: Frame, nerve: Nerve}

actions:
  scan: {name: Scan, text: "Read a sensor, a manifest or a room."}
  patch: {name: Patch, text: "Mend, rewire or build with what is aboard."}
  pilot: {name: Pilot, text: Fly anything with a thruster.}
  scrap: {name: Scrap, text: "Fight, at any gravity."}
  haggle: {name: Haggle, text: Strike a deal.}
  bluff: {name: Bluff, text: Be believed.}

abilities:
  slingshot: {name: Slingshot, text: You have +1d to Pilot when things are desperate.}
  redline:
    name: Redline
    text: Take 1 stress and mark Strain for +1 effect with a machine. When Strain is full, something breaks.
    when: you drive a machine past its limits
    gauge: Strain

playbooks:
  helm:
    name: Helm
    text: A pilot who trusts the ship further than its makers did.
    trigger: You met a challenge with speed or a close shave.

topics:
  strain:
    chapter: fallout
    name: Strain
    text: What a machine suffers when you drive it past its limits.
    rule: Unlike a push, which costs {push_stress} stress, it is the ship that pays.
    see: push stress
