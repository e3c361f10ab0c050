fields:
  characters.vice: vice
  characters.vice_detail: habit
  characters.purveyor: purveyor
