paragraphs:
  wanted.prison: It falls only when someone goes to prison, and it sets the length of their sentence.

topics:
  prison:
    chapter: aftermath
    name: Prison
    also: jail incarceration
    text: When someone is convicted for the crew's crimes, heat clears and the wanted level drops by one.
    rule: >-
      It can be a scoundrel, a friend or someone you framed. The higher the wanted level was, the longer the sentence.
      The shortest may be a beating instead.

      The prisoner rolls the crew's tier. A roll of {bad_faces} is hard time, {partial_faces} is quiet time, and
      {full_faces} is time well spent. A critical also wins {prison_rep} rep.
    see: wanted prison-claims
    explains: aftermath/incarceration forms/incarceration forms/take_prison_claim prompts/arrested prompts/prison_claim prompts/prison_friends
