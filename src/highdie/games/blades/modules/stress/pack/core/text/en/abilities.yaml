abilities:
  devils-footsteps:
    name: The Devil's Footsteps
    text: A push also lets you run, leap or climb as hardly anyone could, or weave among foes until they strike each other.
    when: you try an all but impossible stunt, or turn foes on each other
  expertise:
    name: Expertise
    text: Pick one action. Leading a group in it never costs you more than 1 stress, however many fail.
  foresight:
    name: Foresight
    text: Twice in a score, your assist costs no stress. Tell the table how you saw this coming.
    when: the helper prepared for this
  iron-will:
    name: Iron Will
    text: The sight of an unnatural thing cannot freeze you or put you to flight. You have +1d to resist with Resolve.
  sharpshooter:
    name: Sharpshooter
    text: A push also lets you hit from far past your weapon's range, or fire so fast that the enemy keep their heads down.
    when: you shoot from extreme range, or lay down a barrage
  rooks-gambit:
    name: Rook's Gambit
    text: For 2 stress, roll your highest rating in place of the action called for. Tell how the one skill serves for the other.
    when: you bend your best skill to this
  not-to-be-trifled-with:
    name: Not to Be Trifled With
    text: A push also lets you do something that takes monstrous strength, or brawl with up to six as their equal.
    when: you use monstrous strength, or take on a small gang
