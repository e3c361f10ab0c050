
# Each kind of content lists its entries by id.
abilities:
  night-eyes:
    mode: offered
    modifiers: [{to: dice, offered: true, when: {roll: action, action: survey}}]

# Their words, by language.
text:
  en:
    abilities:
      night-eyes: {name: Night Eyes, text: You have +1d to Survey in the dark., when: it is dark}
