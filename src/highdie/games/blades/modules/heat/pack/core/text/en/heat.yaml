crew_abilities:
  death-veil:
    name: Death Veil
    also: Crow's Veil
    text: A killing adds no heat to a score.
  just-passing-through:
    name: Just Passing Through
    text: Heat falls by 1 each downtime. At 4 heat or less, you have +1d to pass for ordinary people.
    when: you are passing for ordinary citizens
    text_without_downtime: At 4 heat or less, you have +1d to pass for ordinary people.

steps:
  entanglement: {name: Entanglement, short: Trouble, text: Old debts and new enemies come calling.}

exposures: {"0": Smooth, "2": Contained, "4": Loud, "6": Wild}

# Each way out is worded in the field of its id. `dice` says what sets the pool of a fortune roll.
entanglements:
  arrest:
    name: Arrest
    text: A warrant has been signed, and a squad as big as your wanted level is at the door.
    pay: Buy them off
    hand_over: Give someone up
    evade: Run for it
  cooperation:
    name: Cooperation
    text: An ally has a job that needs doing, and expects a yes.
    agree: Do the favor
    forfeit_rep: Refuse, and lose face
    lose_status: Refuse, and let it rankle
  demonic-notice:
    name: Demonic Notice
    text: A demon has taken an interest in the crew, and has terms to offer.
    accept: Take the bargain
    forfeit_rep: Lie low until it tires of you
    deal_with_it: Find another way
  flipped:
    name: Flipped
    text: A rival has used your heat to frighten a contact, patron or client into another faction's arms.
    accept: Let them go
    text_without_factions: A rival has used your heat to frighten a contact, patron or client into their arms.
  interrogation:
    name: Interrogation
    text: One of you is in a back room with the constables. How were you caught?
    pay: Buy them off
    talk: Take the beating, and talk
  questioning:
    name: Questioning
    text: The constables have picked up whichever of your people or contacts looks likeliest to crack.
    pay: Buy them off
    talk: See what they let slip
    dice: 2 for most people, 3 or 4 for the hardened, 1 or 0 for the soft
  reprisals:
    name: Reprisals
    text: An enemy strikes at you, or at someone you rely on.
    pay: Make amends
    allow: Let it happen
    fight: Hit back
  rivals:
    name: Rivals
    text: A faction with no quarrel with you leans on you or yours, to see what gives.
    pay: Pay them to leave
    forfeit_rep: Back down
    lose_status: Face them down
    text_without_factions: Someone with no quarrel with you leans on you or yours, to see what gives.
  show-of-force:
    name: Show of Force
    text: A faction that dislikes you moves on what you hold.
    give_claim: Yield a claim
    lose_hold: Give ground
    war: Go to war
    text_without_factions: Someone who dislikes you moves on what you hold.
  unquiet-dead:
    name: Unquiet Dead
    text: A stray spirit has fastened on the crew. Is it someone you know?
    hire: Set an occultist on it
    deal_with_it: Face it yourselves
    dice: The quality of the occultist, who is acquired as an asset
  usual-suspects:
    name: The Usual Suspects
    text: The constables have hauled in a friend or a purveyor. One player says whose.
    pay: Buy them off
    talk: See if they hold out
    dice: 2 for most people, 3 or 4 for the hardened, 1 or 0 for the soft
    text_without_vice: The constables have hauled in a friend. One player says whose.

entanglement_columns: {low: Low heat, middle: Rising heat, high: High heat}

consequences:
  heat: {name: Heat, text: The law learns something.}
