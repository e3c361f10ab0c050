playbooks:
  cutter:
    name: Cutter
    text: A fighter whose name alone clears a room.
    trigger: You met a challenge with force or with threats.

contacts:
  marlane: {name: Marlane, text: a pugilist}
  chael: {name: Chael, text: a vicious thug}
  mercy: {name: Mercy, text: a cold killer}
  grace: {name: Grace, text: an extortionist}
  sawtooth: {name: Sawtooth, text: a physicker}

questions:
  cutter-hurt: Where are they open to harm?
  cutter-fear: Who here fears me most?
  cutter-threat: Which of them is the real threat?
  cutter-lies: Is that a lie?
