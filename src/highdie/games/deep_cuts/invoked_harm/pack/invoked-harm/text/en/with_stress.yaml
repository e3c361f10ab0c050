options:
  tough_stress:
    name: Stress to tough out a wound, for each of its levels
    text: "Unverified: the amount was not found"
    group: invoked-harm-rules
  toughness_lasts:
    name: Toughing out lasts until the score ends
    text: "Unverified: otherwise it works for that moment only"
    group: invoked-harm-rules
  shed_trauma_coin:
    name: Coin to overcome a trauma
    text: "Unverified: how one is removed was not found"
    group: invoked-harm-rules
  trauma_boxes:
    text: "Unverified: the last one retires a scoundrel, as it does without Deep Cuts"
    group: invoked-harm-rules

topics:
  stress:
    text: The nerve that you spend to push, help and resist, until there is no box left to mark and you take a trauma.
  trauma:
    text: Having to mark stress when every box is full takes you out of the scene and changes you.
    rule: >-
      Your stress goes back to zero, any excess is lost, and you pick a condition. You can invoke each condition once a
      session, by letting it get in your way.

      The {gm} can let you overcome a condition, for {shed_trauma_coin} coin. With {trauma_boxes} of them a scoundrel
      must retire. Both of these rules are unverified.
    explains: dialogs/trauma prompts/trauma forms/invoke_trauma forms/shed_trauma sheet/actions
  tough-out:
    chapter: fallout
    name: Toughing it out
    text: Mark stress to keep a wound from getting in your way this once.
    text_if_toughness_lasts: Mark stress to keep a wound from being invoked until the score ends.
    rule: It costs {tough_stress} stress for each level of the wound. The amount and how long it lasts are unverified.
    see: harm stress
    explains: forms/tough_out dialogs/wound
