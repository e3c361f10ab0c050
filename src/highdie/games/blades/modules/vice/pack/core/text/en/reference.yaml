paragraphs:
  raise.vice: A vice roll stops at 6, and raising it can make you overindulge.
  stress.vice: You clear it by indulging your vice.

topics:
  vice:
    chapter: downtime
    name: Vice
    also: indulging
    text: Indulge your vice to roll your weakest attribute, and clear as much stress as the highest die shows.
    rule: >-
      It takes an activity and a visit to your purveyor, who supplies it. If the die is higher than the stress that you
      had, you overindulge.

      Go a whole downtime without and you take 1 stress for each trauma, unless you have taken a new trauma since the
      previous downtime.
    lists: vices
    see: overindulgence stress
    explains: forms/indulge_vice creation/vice
  overindulgence:
    chapter: downtime
    name: Overindulgence
    text: Roll more relief than you had stress, and your vice leads you into a mistake of your choosing.
    rule: Your stress still clears. The less of it you have when you indulge, the likelier this is.
    lists: overindulgences
    see: vice
    explains: forms/indulge_vice prompts/overindulgence
