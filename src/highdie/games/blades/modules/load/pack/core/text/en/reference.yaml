paragraphs:
  playbook.load: It also has gear of its own.
  consequences.load: Armor can take a level off it.
  effect.load: A fine item can add a level.

topics:
  armor:
    chapter: fallout
    name: Armor
    text: Mark a box of armor to take a level off a consequence that it could stop, at no other cost.
    rule: >-
      It counts toward your load, and like any item you can declare it at the last moment if there is room. Heavy armor
      is worn on top and gives a second box. Both are fresh again when you next choose a load.
    see: special-armor load resistance
    explains: prompts/consequence sheet/load
  special-armor:
    chapter: fallout
    name: Special armor
    text: One box that certain abilities let you spend, to fend off a consequence or to push for free.
    rule: It is a single box however many such abilities you have.
    see: abilities armor
    explains: sheet/load
    text_without_stress: One box that certain abilities let you spend, to fend off a consequence.
  load:
    chapter: scoundrel
    name: Load
    also: encumbrance
    text: How much you carry on a score, chosen beforehand, while what you carry is decided when you need it.
    rule: >-
      Declare an item at any moment and it was with you all along, so long as its load fits in what you have left. The
      more you carry, the slower and more conspicuous you are. Choosing a load also restores your armor, though not
      special armor.
    lists: loads
    each: up to {limit} load
    see: items armor
    explains: forms/choose_load forms/use_item
  items:
    chapter: scoundrel
    name: Items
    also: gear equipment
    text: Gear that you can declare during a score, each piece taking up some of your load.
    rule: >-
      A fine item adds a level of effect where it helps. A playbook's items are for that playbook alone.
    lists: items
    each: "{load} load"
    see: load quality asset
    explains: forms/use_item sheet/load
