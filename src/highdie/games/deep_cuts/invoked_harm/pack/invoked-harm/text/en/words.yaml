abilities:
  tough-as-nails:
    text: You have room for a second wound of level 3, and can mark 3 stress to live through fatal harm.

fields:
  characters.scar: scar

option_groups:
  invoked-harm-rules: "Deep Cuts: harm"

options:
  lesser_harm_slots: {text: Deep Cuts sets no limit}

paragraphs:
  effect.harm: Harm takes none away by itself.
  bonus-dice.harm: Harm takes no die away.

topics:
  harm:
    text: A wound costs you nothing until the {gm} invokes it to make trouble.
    rule: >-
      The sheet has room for any number at level 1, {moderate_harm_slots} at level 2 and {severe_harm_slots} at level 3.
      A wound that finds its row full moves up. At level 4 the {gm} decides whether you die or suffer something lasting.
      New harm empties your healing clock.

      To invoke a wound, the {gm} taps it and says what problem it makes. A wound can leave a scar, which you write
      beside your name and look.
    explains: forms/take_harm forms/invoke_harm forms/survive dialogs/wound prompts/fatal_harm sheet/actions
