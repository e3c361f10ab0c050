steps:
  upkeep: {name: Upkeep, short: Upkeep, text: "Spend the crew's coin, then see to its heat and its hold."}
  entanglement: {text: "High heat brings trouble, and a new wanted level brings the Bluecoats."}

tracks:
  debt_clock: Debt
  crew_debt_clock: Debt

track_groups:
  debts: What you owe

fields:
  crew.bank: {name: bank, up: "{n} coin goes into the bank", down: "{n} coin comes out of the bank"}

upgrades:
  vault: {text: "Keep 12 coin, or 24 with both boxes. Part of it serves as a cell."}

entanglements:
  bluecoats-0:
    name: Bluecoats ask questions
    text: They have nothing on you yet, and they mean to find something.
    pay: Buy them off
    answer: Answer them
  bluecoats-1:
    name: Bluecoats make demands
    text: They want something from you, and someone gets hurt if they go without.
    pay: Buy them off
    beating: Take a beating
    comply: Do as they say
  bluecoats-2:
    name: Bluecoats come to seize
    text: They will leave with something of the crew's, or leave someone bleeding.
    pay: Buy them off
    beating: Take a beating
    seizure: Let them take it
  bluecoats-3:
    name: Bluecoats come to arrest
    text: One of you goes with them, or is left unable to go anywhere.
    pay: Buy them off
    beating: Take a beating
    hand_over: Give someone up
  bluecoats-4:
    name: Bluecoats come to kill
    text: Nobody has asked them to bring you in alive.
    pay: Buy them off
    beating: Face their fire
    fight: Fight or run

option_groups:
  fallout-rules: "Deep Cuts: fallout and development"
  diceless-rules: "Deep Cuts: activities"

options:
  score_rep: {text: Deep Cuts does not use it}
  hostile_turf_heat: {text: Deep Cuts does not use it}
  fighting_heat: {name: Heat for open fighting, group: fallout-rules}
  witness_heat: {name: Heat for witnesses, group: fallout-rules}
  identified_heat: {name: Heat for being identified, group: fallout-rules}
  heat_per_rep: {name: Heat that earns one rep, text: What is left over earns none, group: fallout-rules}
  scoundrel_coin: {name: Coin for each scoundrel, group: fallout-rules}
  target_tier_coin: {name: Coin for each tier of the target, group: fallout-rules}
  seized_coin: {name: Coin for seized cash, group: fallout-rules}
  fenced_per_heat: {name: Fenced coin that brings one heat, group: fallout-rules}
  coin_per_tithe: {name: Coin of which one is tithed, group: fallout-rules}
  tithing_tier: {name: Highest tier that tithes, group: fallout-rules}
  entangling_heat: {name: Heat that brings an entanglement, group: fallout-rules}
  box_coin: {name: Coin for an upgrade box, group: fallout-rules}
  special_box_coin:
    name: Coin for a box of a crew type's own
    text: "Unverified: each costs 6, 8 or 10, and which costs what was not found"
    group: fallout-rules
  coin_per_tier: {text: "Unverified: times that tier. No price was found", group: fallout-rules}
  ticks_per_dot: {name: Project ticks for each dot of the action, text: "Unverified: they equal the rating", group: diceless-rules}
  tick_coin: {name: Coin for one more project tick, text: "Unverified: the price was not found", group: diceless-rules}
  asset_coin: {name: Coin for an asset, text: "Unverified: it buys a quality equal to the tier", group: diceless-rules}
  quality_coin: {name: Coin for each level of quality past the tier, text: "Unverified: the price was not found", group: diceless-rules}
  dice_count:
    name: A bonus to an activity's roll still counts
    text: "Unverified: each die or result level adds a tick or a level of quality"
    group: diceless-rules

paragraphs:
  upgrades.for-coin: >-
    A box costs {box_coin} coin, and so does a cohort's elite rank. A box of your crew type's own costs
    {special_box_coin}, which is unverified.
  coin.bank: The crew can keep any amount in a bank, which is out of its reach while it is wanted.

topics:
  payoff:
    rule: >-
      Work out the heat first. Rep is that heat divided by {heat_per_rep} and rounded down, with one more for each tier
      that the target stands above you. Status with the target usually falls by 1 or 2.

      Coin is {scoundrel_coin} for each scoundrel and {target_tier_coin} for each tier of the target. Seized cash adds
      {seized_coin}. Valuables are fenced for 2, 4, 6 or 8, at 1 heat for each full {fenced_per_heat} coin.

      A crew of tier {tithing_tier} or less tithes 1 of each full {coin_per_tithe} coin, or owes a debt or a favor. The
      crew and each scoundrel have a clock to keep count of debts.
  heat:
    rule: >-
      A score brings 0 if it was smooth and otherwise 2, plus your tier. Add {high_profile_heat} for a prominent target,
      {fighting_heat} for open fighting or destruction, and {killing_heat} for a death. Add {witness_heat} for witnesses,
      or {identified_heat} if you were identified.

      A full track clears, and the excess carries over.
  wanted:
    rule: It rises each time that heat fills, as far as {wanted_boxes}. Each new level brings the Bluecoats.
  entanglement:
    text: High heat brings trouble of the {gm}'s choosing, and each new wanted level brings the Bluecoats.
    rule: >-
      The {gm} picks one when a payoff leaves the crew at {entangling_heat} heat or more. The Bluecoats are harsher at
      each wanted level, and are bought off for 4 coin more than that level.
  reduce-heat:
    text: Each coin or rep that the crew spends after a score clears 1 heat.
    rule: It takes no activity, and it never lowers the wanted level.
    explains: forms/settle_standing aftermath/upkeep
  develop:
    text: A crew with full rep, a strong hold and enough upgrades and cohorts can rise a tier.
    rule: >-
      Tiers 1 to 4 take 6, 8, 12 and 20 upgrade boxes, and 1, 2, 4 and 6 cohorts. The new tier costs {coin_per_tier}
      coin times its number, which is unverified. Rep goes back to zero.
    explains: forms/develop aftermath/crew aftermath/upkeep crew/standing
  upgrades:
    explains: founding/upgrades forms/crew_advance forms/choose_rigging forms/buy_upgrade forms/buy_cohort_type aftermath/upkeep
  raise:
    text: After an activity that is still rolled, such as crafting, each coin that you pay lifts the result by one step.
    rule: >-
      The steps are 1 to 3, then 4 or 5, then 6, then a critical. You can pay until you start your next activity or
      downtime ends.
  project:
    rule: >-
      Tell the {gm} what you are after, and they size the clock. Each activity spent on it ticks {ticks_per_dot} for
      each dot of a fitting action, and one more for each {tick_coin} coin. These amounts are unverified.
  asset:
    text: Pay coin to borrow an item, a vehicle, a service or some hired hands, usually for one score.
    rule: >-
      For {asset_coin} coin its quality equals your tier, and each level more costs {quality_coin}. These amounts are
      unverified.
  unrolled-bonuses:
    chapter: downtime
    name: Bonuses without a roll
    text: An ability that adds dice or result levels does nothing for an activity that is not rolled.
    text_if_dice_count: Each die or result level from an ability adds a tick or a level of quality to an activity that is not rolled.
    rule: This is an unverified rule, and the {gm} can change it in the settings.
    see: project asset
    explains: forms/work_on_project forms/acquire_asset forms/recover
