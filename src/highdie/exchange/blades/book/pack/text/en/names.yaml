# An entry that is not here is named by its id. `when` finishes the sentence "Turn this on if ...".
playbooks:
  ghost: {stress: Drain, trauma: Gloom}
  hull: {stress: Drain, trauma: Wear}

abilities:
  cloak-and-dagger: {when: a disguise or a ruse is turning suspicion aside}
  dark-talent: {when: this is the attribute that you chose}
  ghost-hunter: {when: your pet is after something supernatural}
  ghost-voice: {when: you are talking with something supernatural}
  occultist: {when: they worship a power that you have met}
  overcharge: {when: your frame's strength or speed tells}
  sinister-guile: {when: you go without the extra activity this downtime}
  tempest: {when: you call lightning or foul weather}
  terrible-power: {when: your unnatural strength or speed tells}
  undead: {overwhelmed: "The spirit gives way. Mark level 3 harm, Incapacitated, until it has fed."}
  venomous: {when: your body gives off its poison}

crew_abilities:
  blood-brothers: {when: they fight beside you as a team}
  conviction: {when: "your god has had a sacrifice, and has not helped you since", worship: you worship with a sacrifice that pleases}
  crew-veteran: Veteran
  reavers: {when: a vehicle's speed or its damage is at stake}
  sealed-in-blood: {when: someone is sacrificed}
  vipers: {when: it is a poison}
  zealotry: {when: they face an enemy of the faith}

claims:
  ancient-obelisk: {when: you are paying stress for an arcane power}
  hagfish-farm: {when: the score left a body}
  hawkers-cover-identities: Cover Identities (Hawkers)
  sanctuary: {when: you are at the sanctuary}
  spirit-well: {when: you are at the well}

operations:
  arcane-weird: Arcane/Weird
  smash-and-grab: Smash & Grab

lists:
  frame: Frame and features

moves:
  arcane_sight: {name: Arcane Sight, text: Perceive what no living sense could.}
  avert_eyes: {name: Avert their eyes, text: The living overlook you for a moment.}
  consume_essence: {name: Feed on the living, hint: clear half your drain}
  defy_spiritbane: {name: Defy a spiritbane charm}
  discharge: {name: Discharge, text: "A shock, a beam or a barrier, paid for by its magnitude."}
  disperse: {name: Dissipate, text: Thin out and slip through something solid., features: Extra features}
  burn_spirit: {name: Emberdeath, text: "Burn away a victim, body and spirit."}
  ghost_veil: {name: Ghost Veil, text: Step partway into the ghost field., features: Extra features}
  appear: {name: Manifest, text: "Appear somewhere that you knew well, or where you are called."}
  move_the_barge: {name: Move the barge, hint: the lair goes with it}
  strain_frame: {name: Overcharge, text: A feat that needs no roll.}
  haunt: {name: Poltergeist, text: Move things in the solid world. More drain reaches further.}
  product_quality: {name: Roll the product's quality}
  recharge: {name: Recharge, hint: clear 5 drain}
  terrible_power: {name: Terrible Power, text: A feat that needs no roll.}
  vehicle_quality: {name: Roll the vehicle's quality}
  whisper_to_the_cult: {name: Whisper to the cult, text: "Every member hears, however far away."}

# The names in other languages are model-translated.
items:
  armor: {also: "Armure, Armadura, Protección, Rüstung, Armatura, Pancerz, Доспех, Доспехи, Броня"}
  heavy-armor:
    also: >-
      Lourde, Armure lourde, Pesada, Armadura pesada, Protección pesada, Schwer, Schwere Rüstung, Pesante, Armatura pesante,
      Ciężki pancerz, Тяжёлый, Тяжелый, Тяжёлая, Тяжелая, Тяжёлый доспех, Тяжелый доспех, Тяжёлая броня, Тяжелая броня
  electroplasmic-ammunition: {when: you are shooting at a spirit}
  spirit-bottles: Spirit bottles (2)

# An item that no table lists is of the first kind that its name, or else its description, has a word of.
item_kinds:
  weapons: {words: weapon axe blade bow club crossbow dagger gun knife knives musket pistol rifle sabre spear sword}
  tools: {words: tool chisel crowbar drill hammer saw wrench}
  implements: {words: implement amulet arcane charm talisman}
  documents: {words: document blueprint book ledger letter map papers}
  gear: {words: gear cloak grapple lamp lantern lockpick rope}
  supplies: {words: supplies costume disguise drug poison potion powder vial}
