loads:
  light: {name: Discreet, text: Nobody looks twice. You can have no heavy item.}
  normal: {name: Conspicuous, text: Anyone can see that you came equipped.}

option_groups: {discreet-load-rules: "Deep Cuts: load"}

options:
  heavy_item_load:
    name: Load at which an item is heavy
    text: "Unverified: the default is 2"
    group: discreet-load-rules
  coin_load: {name: Load of each coin carried, group: discreet-load-rules}

fields:
  characters.loot: {name: loot, up: "{who} carries {n} more load of loot", down: "{who} carries {n} less load of loot"}
  characters.coin_left:
    name: coin left behind
    up: "{who} leaves {n} more coin behind"
    down: "{who} leaves {n} less coin behind"

topics:
  load:
    also: encumbrance discreet conspicuous encumbered loot
    rule: >-
      A discreet scoundrel carries up to 4 load, with no item of {heavy_item_load} load or more. A conspicuous one
      carries up to 6, and an encumbered one up to 9. That an item is heavy from {heavy_item_load} load is unverified,
      and is a house rule.

      Declare an item at any moment, so long as it fits the load that you have. Each coin on you is {coin_load} load,
      and what you pick up on a score counts too. Those can take you to the next load.

      Mule makes the limits 6, 8 and 10. Rigging lets you have one heavy item while you are discreet. Choosing a load
      also restores your armor, though not special armor.
    lists: ""
    explains: forms/choose_load forms/use_item forms/pick_up

abilities:
  mule: {text: "You are discreet with up to 6 load and conspicuous with up to 8, and can carry 10 at most."}

upgrades:
  rigging:
    text: >-
      Choose two kinds of item. Each member carries 2 load of them for nothing, and may have one heavy item while
      discreet.
