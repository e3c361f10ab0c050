fields:
  crew.xp_store: {name: crew's xp, up: "The crew marks {n} xp", down: "The crew has {n} xp less"}

options:
  crew_xp: {text: Deep Cuts does not use it}
  cohort_clocks: {name: Clocks for a cohort, group: xp-clock-rules}
  upgrade_clocks:
    name: Clocks for an advance's upgrade boxes
    text: "Unverified: it applies where upgrades are not bought with coin"
    group: xp-clock-rules

paragraphs:
  crew-abilities.crew-advancement: Another costs {ability_clocks} full xp clocks, or {veteran_clocks} from another crew type.
  upgrades.crew-advancement: Unless they are bought with coin, {advance_boxes} boxes cost {upgrade_clocks} full xp clocks, which is unverified.

topics:
  crew-xp:
    text: The crew's xp goes into {xp_clocks} clocks of {xp_clock_segments} segments, and full clocks buy abilities and cohorts.
    rule: >-
      At the end of the night mark up to {trigger_xp} for each trigger below. A cohort costs {cohort_clocks} clocks, an
      ability {ability_clocks}, and an ability of another crew type {veteran_clocks}.
    explains: dialogs/crew_xp forms/review_crew_xp forms/spend_crew_xp forms/crew_advance prompts/crew_advance prompts/crew_xp_review aftermath/crew crew/standing
