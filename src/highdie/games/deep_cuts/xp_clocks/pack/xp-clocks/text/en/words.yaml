fields:
  characters.xp_store: {name: xp, up: "{who} marks {n} xp", down: "{who} has {n} xp less"}
  characters.attribute_ratings: {name: "{key}", up: "", down: ""}

xp_triggers:
  struggle: {text: Your vice or your ambition got you into trouble.}

option_groups:
  xp-clock-rules: "Deep Cuts: advancement"

options:
  attribute_xp: {text: Deep Cuts does not use it}
  playbook_xp: {text: Deep Cuts does not use it}
  xp_clocks: {name: Xp clocks, group: xp-clock-rules}
  xp_clock_segments: {name: Segments in an xp clock, text: "4 is faster, and 8 slower. Xp that no longer fits is lost", group: xp-clock-rules}
  rating_clocks: {name: Clocks for each point of a new rating, group: xp-clock-rules}
  ability_clocks: {name: Clocks for an ability, group: xp-clock-rules}
  veteran_clocks: {name: Clocks for a veteran ability, group: xp-clock-rules}
  attributes_bought:
    name: Attributes are bought
    text: "Unverified: they no longer follow from actions"
    group: xp-clock-rules

paragraphs:
  position.advancement: Every desperate action roll marks 1 xp, whatever comes of it.
  abilities.advancement: Another ability costs {ability_clocks} full xp clocks, or {veteran_clocks} from another playbook.

topics:
  xp:
    text: All your xp goes into {xp_clocks} clocks of {xp_clock_segments} segments, and full clocks buy ratings and abilities.
    rule: >-
      A desperate action roll marks 1 xp. At the end of the night, go through the triggers below and mark up to
      {trigger_xp} for each. What does not fit in the clocks is lost.

      A point in an action costs {rating_clocks} clock for each point of the new rating, and an action stops at
      {action_cap} until the crew has Mastery. An ability costs {ability_clocks} clocks, and one from another playbook
      {veteran_clocks}.
    explains: dialogs/xp forms/review_xp forms/spend_xp prompts/advance prompts/xp_review sheet/actions
  bought-attributes:
    chapter: scoundrel
    name: Buying attributes
    text: An attribute is as high as the number of its actions that have a dot, and cannot be bought.
    text_if_attributes_bought: An attribute is bought like an action, and no longer rises with a first dot under it.
    rule: This is an unverified rule, and the {gm} can change it in the settings.
    see: xp attributes
    explains: dialogs/xp
