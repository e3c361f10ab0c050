consequences:
  harm: {name: Harm, text: A wound that stays on the sheet.}
