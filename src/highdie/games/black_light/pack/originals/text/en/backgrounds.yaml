backgrounds:
  dispatcher: {name: Night dispatcher, text: "One number rang every night at 3:10. The house had burned down years before."}
  paramedic: {name: Paramedic, text: You called the time of death. The patient corrected you.}
  hospice-nurse: {name: Hospice nurse, text: "Eleven residents, none of whom had met, had the same last words."}
  morgue-technician: {name: Morgue technician, text: The morning count was never short. Twice it was over.}
  sleep-researcher: {name: Sleep researcher, text: Your subjects began to turn over at the same moment.}
  veterinarian: {name: Farm veterinarian, text: "You delivered the calf, and you heard what it asked for."}
  detective: {name: Missing-persons detective, text: You found the boy. His parents had already got him back.}
  fire-investigator: {name: Fire investigator, text: Everything in the room had burned but the shape of a door.}
  prison-officer: {name: Prison officer, text: You took three meals a day to a cell that is not on the plans.}
  army-engineer: {name: Army engineer, text: "You were ordered to seal the tunnel, and told to ignore the radio."}
  rescue-volunteer: {name: Mountain rescuer, text: "The tracks you followed were yours, and a day old."}
  public-defender: {name: Public defender, text: Your client confessed in detail. It happened the following spring.}
  moderator: {name: Content moderator, text: You took the same video down four hundred times. It was getting longer.}
  data-recovery: {name: Data recovery specialist, text: The drive came out of a wall bricked up in 1911.}
  radio-astronomer: {name: Radio astronomer, text: You were asked to stop calling it an echo.}
  air-traffic: {name: Air traffic controller, text: You talked a flight down safely. You can still hear it asking for a gate.}
  sound-engineer: {name: Sound engineer, text: You cleaned up the hiss and found what it had been covering.}
  penetration-tester: {name: Penetration tester, text: "The lowest floor had the best locks, all facing inward."}
  sewer-inspector: {name: Sewer inspector, text: The camera ran nine hundred metres down a pipe that is sixty long.}
  diver: {name: Saturation diver, text: "On day nineteen something knocked on the bell, politely."}
  trucker: {name: Long-haul trucker, text: You took an exit in Nebraska and came back with a full tank and grey hair.}
  elevator-mechanic: {name: Elevator mechanic, text: The cable was worn for a longer trip than the shaft allows.}
  demolition-foreman: {name: Demolition foreman, text: You have brought the same house down three times.}
  land-surveyor: {name: Land surveyor, text: The field gains four inches a year. The town does not lose them.}
  priest: {name: Defrocked priest, text: The rite worked. What left had been holding something else back.}
  archivist: {name: County archivist, text: "Your own file was already there, closed and initialled."}
  interpreter: {name: Court interpreter, text: You translated for an hour before learning that the witness had been silent.}
  archaeologist: {name: Rescue archaeologist, text: "Under the Roman layer, undisturbed, lay your colleague's watch."}
  teacher: {name: Primary school teacher, text: Every child drew the same extra person in the class picture.}
  medium: {name: Fraudulent medium, text: "Twenty years of cold reading, and then someone answered."}
  claims-adjuster: {name: Claims adjuster, text: "Six total losses, six states, one wallpaper."}
  cleaner: {name: Crime scene cleaner, text: The stain came back each morning a little nearer to your van.}
  night-auditor: {name: Hotel night auditor, text: Room 414 always settled its bill. There is no fourth floor.}
  journalist: {name: Local journalist, text: You wrote up the flood. No one else remembers the town.}
  smuggler: {name: Smuggler, text: You never opened the crates until one used your childhood nickname.}
  cult-child: {name: Raised in a cult, text: You left at sixteen. Since then the dates have all been right.}
