paragraphs:
  playbook.advancement: It also gives you a way to earn xp.
  position.advancement: Every desperate action roll marks 1 xp in the attribute of its action, whatever comes of it.
  trade.advancement: A trade that ends at desperate marks xp as usual.
  background.advancement: Showing either in play earns xp.
  abilities.advancement: You gain another ability each time that you fill your playbook's xp track.
  night.advancement: As it ends, whoever was there for any of it reviews their xp.

topics:
  xp:
    chapter: scoundrel
    name: Xp and advances
    also: experience levelling leveling advancement
    text: Fill an xp track to earn an action dot, or on the playbook's track a new ability.
    rule: >-
      Xp is experience. A desperate action roll marks 1 in its attribute. At the end of the night, go through the
      triggers below and mark up to {trigger_xp} for each, by how much it came up, on any tracks you like.

      An attribute's track is {attribute_xp} long, and the playbook's {playbook_xp}. An action stops at {action_cap}
      dots until the crew has Mastery. An advance can wait until you want it.
    lists: xp_triggers
    see: train position abilities
    explains: dialogs/xp forms/review_xp prompts/advance prompts/xp_review sheet/actions
