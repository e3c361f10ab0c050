paragraphs:
  position.harm: Harm is usually level 1 when controlled, level 2 when risky and level 3 when desperate.
  effect.harm: Level 1 harm takes a level away.
  bonus-dice.harm: Level 2 harm takes a die away.

topics:
  harm:
    chapter: fallout
    name: Harm
    also: wounds injury damage
    text: A wound of level 1 costs effect, level 2 costs a die, and level 3 stops you acting without help or a push.
    rule: >-
      The sheet has room for {lesser_harm_slots} at level 1, {moderate_harm_slots} at level 2 and {severe_harm_slots} at
      level 3. A wound that finds its row full moves up. At level 4 the {gm} decides whether you die or suffer something
      lasting.
    text_without_stress: >-
      A wound of level 1 costs effect, level 2 costs a die, and level 3 stops you acting without help.

      Each row's penalty counts once, and they add up. They touch action rolls and no other rolls, and you may say that
      a wound has no bearing on a roll. New harm empties your healing clock.
    see: recover resistance armor
    explains: forms/take_harm dialogs/wound prompts/fatal_harm sheet/actions
