overindulgences:
  lost: {lost: true}
  tapped: {loses_purveyor: true}

vices: {faith: {}, gambling: {}, luxury: {}, obligation: {}, pleasure: {}, stupor: {}, weird: {}}

formulas:
  vice_relief: highest
