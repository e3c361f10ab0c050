field_equipment:
  thermal-camera: {name: Thermal camera, text: Shows where someone was just sitting.}
  uv-lamp: {name: Ultraviolet lamp, text: "Standard issue, and the reason for the name."}
  night-vision: {name: Night-vision goggles, text: Most eyes shine in them. Note the ones that do not.}
  borescope: {name: Borescope, text: "Three metres of camera, for looking in before reaching in."}
  drone: {name: Folding drone, text: Returns by itself when the signal is lost. Check that it is yours.}
  trail-cameras: {name: Pair of trail cameras, text: Review the cards in daylight.}
  recorder: {name: Field recorder, text: Play it back once only.}
  parabolic-microphone: {name: Parabolic microphone, text: "Hears a whisper at a hundred metres, and the reply."}
  scanner: {name: Radio scanner, text: "Police, fire, marine and the band between."}
  satellite-phone: {name: Satellite phone, text: One stored number. Let them speak first.}
  geiger-counter: {name: Geiger counter, text: Worry when it falls below background.}
  laser-measure: {name: Laser measure, text: "Take the room from inside and out, then compare."}
  lockpicks: {name: Lockpicks, text: Consider why it was locked.}
  bolt-cutters: {name: Bolt cutters, text: "Good for chain, fence and, once, a finger."}
  badge-cloner: {name: Badge cloner, text: The door will log you as someone who has not been in for weeks.}
  credentials: {name: Federal credentials, text: The agency is real. It has one employee.}
  utility-uniform: {name: Gas company uniform, text: People will leave a house for gas who would not for the truth.}
  laptop: {name: Hardened laptop, text: The camera is taped over from both sides.}
  trauma-kit: {name: Trauma kit, text: Assumes the usual number of organs.}
  sedatives: {name: Case of sedatives, text: Dosed for witnesses.}
  forensic-kit: {name: Forensic kit, text: "Gloves, swabs, and a form with a box marked Other."}
  sample-flask: {name: Cryogenic sample flask, text: Keeps it asleep for about nine hours.}
  respirator: {name: Full-face respirator, text: "If you can smell your childhood home, change the filter."}
  field-lab: {name: Portable blood analyzer, text: Ninety seconds is a long time to keep smiling at a friend.}
  climbing-rope: {name: Rope and harness, text: Sixty metres. Agree on a signal that is hard to imitate.}
  dry-suit: {name: Dry suit and small tank, text: Twenty minutes of air for flooded basements.}
  toolbox: {name: Electrician's tools, text: "For lights that fail, and lights that will not."}
  cutting-torch: {name: Cutting torch, text: "Opens a steel door, or closes one for good."}
  trackers: {name: Magnetic trackers, text: Depth is shown as a negative number.}
  survival-pack: {name: Survival pack, text: "Three days of food, for walks that should take an hour."}
  exorcists-case: {name: Exorcist's travel case, text: "Five faiths, in cut foam."}
  field-manual: {name: "Field manual, ninth edition", text: Shorter than the eighth.}
  phrasebook: {name: Glossary of dead languages, text: The pronunciations are wrong on purpose.}
  instant-camera: {name: Instant camera, text: Nothing can get at the picture before you do.}
  mechanical-watches: {name: Two mechanical watches, text: Leave one outside.}
  finch: {name: Finch in a travel cage, text: Do not name it.}
