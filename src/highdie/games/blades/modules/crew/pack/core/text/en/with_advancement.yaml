crew_xp_triggers:
  trade: {name: Your trade, text: You pulled off the kind of operation that the crew is known for.}
  station: {name: Bigger game, text: You took on someone above your station.}
  reputation: {name: Reputation, text: "You lived up to your reputation, or made a new one."}
  nature: {name: Who you are, text: "You showed what drives the crew, or what divides it."}

fields:
  crew.own_trigger: crew's xp trigger
  crew.xp: {name: crew's xp, up: "The crew marks {n} xp", down: "The crew's xp track goes back"}

options:
  crew_xp: {name: Xp for a crew advance, text: Some sheets print 10, group: crew-rules}
  advance_stash: {name: Stash for each member at an advance, text: Plus the crew's tier, group: crew-rules}

paragraphs:
  lair.crew-advancement: Living up to the reputation earns crew xp.
  crew-abilities.crew-advancement: An advance can buy another.
  upgrades.crew-advancement: An advance marks {advance_boxes} boxes.
  night.crew-advancement: The crew reviews its own xp too.

topics:
  crew-xp:
    chapter: crew
    name: Crew xp
    text: At {crew_xp} xp the crew advances, gaining an ability or {advance_boxes} upgrade boxes.
    rule: >-
      At the end of the night mark up to {trigger_xp} for each trigger below. Each advance also pays every member stash
      equal to the tier plus {advance_stash}.
    lists: crew_xp_triggers
    see: crew-abilities upgrades
    explains: dialogs/crew_xp forms/review_crew_xp forms/crew_advance prompts/crew_advance prompts/crew_xp_review aftermath/crew crew/standing
