drives:
  sister: {name: Bring your sister back from Marrow Lake, text: She still sends a card on your birthday. It is always damp.}
  flight: {name: Meet the other survivor of Flight 208, text: The report says that there was only one.}
  partner: {name: Bury your first partner properly, text: "All of him, and on the same day."}
  son: {name: Learn who came home in place of your son, text: He is a good boy. He tries so hard.}
  ward-nine: {name: Get everyone out of Ward Nine, text: You said that you would be right back.}
  caller: {name: Reach the caller on line four, text: She has been holding since 2009.}
  debt: {name: Pay off the Lender, text: Your mother signed. You were the deposit.}
  name: {name: Buy back your real name, text: "You see it sometimes, on other people's mail."}
  years: {name: Recover the three missing years, text: Everyone says that you were happy.}
  shadow: {name: Return what you took from the Orchard, text: It has started to take root.}
  appointment: {name: Cancel the Appointment, text: The reminders now come weekly.}
  heart: {name: Find out whose heart you were given, text: It speeds up at one particular bus stop.}
  house: {name: Buy 14 Alder Close and leave it empty, text: It is on the market again. A young family is interested.}
  town: {name: Put Harlow Springs back on the map, text: "Four thousand people, and you alone know the zip code."}
  station: {name: Silence the Counting Station, text: It began at a million. It is down to five digits.}
  stairs: {name: Reach the bottom of the Pruitt stairs, text: You turned back on the second day.}
  well: {name: Cap the Ninth Well, text: The other eight were dug to distract from it.}
  island: {name: Move your family beyond the Tide Line, text: You have seen the corrected charts.}
  director: {name: Prove what the Director is, text: "There is a photograph from every decade, and one painting."}
  congregation: {name: Break the Quiet Congregation, text: They send flowers whenever you get close.}
  dentist: {name: Put Doctor Ames on trial, text: Each of his patients has one tooth too many.}
  predecessor: {name: Finish Agent Voss's last case, text: Her notes are in your handwriting.}
  traitor: {name: Name whoever opened the door at Site Twelve, text: Five of you had keys. You cannot find yours.}
  guest: {name: Kill the Guest, text: Your family has laid a place for it for six generations.}
  tapes: {name: Destroy all seven Lullaby Tapes, text: You catch yourself humming the fifth.}
  book: {name: Recall every copy of your book, text: You thought that you were making it up.}
  atlas: {name: Complete the Grey Atlas, text: Each page shows somewhere that you will be needed.}
  patch: {name: Take the Update offline, text: It was your commit. Two billion devices have it.}
  cure: {name: Fund a cure for the Stillness, text: Your wife blinked in March.}
  photograph: {name: Identify the ninth person in the photograph, text: Last year there were eight.}
  sleep: {name: Sleep one night without the Corridor, text: You are nearly at the end of it.}
  daughter: {name: Keep your daughter off the List, text: Black Light recruits from families.}
  forgiven: {name: Be forgiven by the Okafor family, text: You made the right call. You would make it again.}
  date: {name: Live past the date on the stone, text: Someone keeps the grass round it very neat.}
  answer: {name: Ask the Witness one question, text: You have spent years getting the wording right.}
  ordinary: {name: Earn the Procedure, text: They say that afterwards you remember none of this.}
