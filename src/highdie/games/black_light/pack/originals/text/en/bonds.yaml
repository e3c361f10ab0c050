bonds:
  husband: {name: "Your husband, who thinks you audit hospitals", text: He has stopped asking why your clothes smell of the sea.}
  wife: {name: "Your wife, who waits up", text: "She asks you the same question at the door each time, to be sure."}
  ex: {name: "Your ex, still your emergency contact", text: Has identified your body once already.}
  fiance: {name: The person you keep postponing the wedding with, text: The venue has been very understanding.}
  lover: {name: A lover in another city, text: Knows you by a name that you like better.}
  widow: {name: Your old partner's widow, text: Sunday lunch. Neither of you mentions the fourth chair.}
  daughter: {name: "Your daughter, aged six", text: Her imaginary friend has begun asking about your work.}
  son: {name: Your teenage son, text: He has found the second phone.}
  baby: {name: Your newborn, text: "Sleeps soundly, and watches one corner when awake."}
  foster-child: {name: The child you carried out, text: Doing well at school. Still casts the wrong shadow.}
  niece: {name: The niece you are putting through college, text: She wants to do what you do.}
  grown-child: {name: A grown child who will not call, text: You pay their phone bill to see that it is being used.}
  mother: {name: "Your mother, in memory care", text: She is the only one you can tell.}
  father: {name: "Your father, who keeps the porch light on", text: "He did this job too, and thinks that you do not know."}
  twin: {name: Your twin, text: Wakes up with your bruises.}
  brother: {name: "Your brother, two years sober", text: He got well by deciding that it never happened.}
  grandmother: {name: The grandmother who raised you, text: She salts the windowsills and says it is for slugs.}
  sister: {name: "Your sister, who has your spare key", text: She waters the plants and never opens the freezer.}
  recruiter: {name: The Agent who recruited you, text: Retired to a room with no corners. Visiting is on Thursdays.}
  professor: {name: Your old professor, text: Lost her chair for a paper that you know to be correct.}
  sponsor: {name: Your sponsor, text: Picks up at any hour. Believes that it is all a metaphor.}
  confessor: {name: Your confessor, text: Has lost a lot of weight since you began coming.}
  therapist: {name: Your therapist, text: Has started having the dream.}
  coach: {name: Your boxing coach, text: Tapes your hands and does not ask what bit them.}
  best-friend: {name: Your oldest friend, text: "Was there that summer, and remembers a lovely time."}
  neighbor: {name: The old man across the hall, text: "Takes in your parcels, even the warm ones."}
  waitress: {name: The night waitress at the diner, text: Can tell from the door how many of you came back.}
  pen-pal: {name: A prisoner you write to, text: Serving life for something that you did.}
  informant: {name: Your first informant, text: You promised that it would be just the once.}
  dog: {name: Your dog, text: Takes a little longer to recognize you every time.}
  unit: {name: What is left of your unit, text: The group chat has five members. Seven are typing.}
  choir: {name: The church choir, text: For two hours a week you know what all the voices are.}
  support-group: {name: The Tuesday bereavement group, text: You caused two of the bereavements.}
  team: {name: The under-tens you coach, text: You count heads far more often than you need to.}
  band: {name: Your terrible covers band, text: Loud enough that you cannot hear it.}
  guild: {name: Your online raiding guild, text: "You have never met them, so nothing can wear their faces."}
