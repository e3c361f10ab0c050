retirements:
  poor-soul: {name: Poor soul, text: "The gutter, and bad habits for company."}
  meager: {name: Meager, text: "One damp room, but your own."}
  modest: {name: Modest, text: "A plain, warm home, and perhaps a shop or a taproom."}
  fine: {name: Fine, text: A handsome house and a going concern.}

# The stored fields whose changes the log spells out, by path without the sheet's id.
# The numbers that a table's settings offer as house rules.
phases: {free_play: Free play, planning: Planning, score: Score, downtime: Downtime}
