"""The book's entries keep their rules beside the SRD's and under the variants of Deep Cuts."""

import pytest

from highdie.engine.errors import Refused
from tests.exchange.blades.foundry_files import ability, upgrade
from tests.exchange.blades.test_book import ash, crew_holding, crew_type, dice, holding, in_downtime, spirit, table_with


def under(variant, table):
    table.play("set", path="variants", value=[variant])
    return table


@pytest.mark.parametrize(("kind", "type", "expected"), [("gang", "thugs", 2), ("expert", "Doctor", 2)])
def test_hooked_raises_a_gangs_quality_and_not_an_experts(kind, type, expected):
    """At tier 1 a gang's quality is 1, and an expert's is 2."""
    table = crew_holding(
        "Hooked", crew={"tier": 1, "cohorts": {"c": {"kind": kind, "types": [type], "flaws": ["wild"]}}}
    )
    assert dice(table, "cohort_roll", cohort="c") == expected


def test_smugglers_start_with_four_boxes_of_which_the_vehicle_is_one():
    crew = table_with(crew_type("Smugglers", []), crew={"crew_type": "smugglers"}).view()["crew"]
    assert crew["boxes_earned"] == 4


@pytest.mark.parametrize("name", ["Bravos Rigging", "Assassin Rigging", "Hawker Rigging"])
def test_any_rigging_hides_one_heavy_item(name):
    id = name.lower().replace(" ", "-")
    table = under("discreet-load", table_with(upgrade(name), crew={"upgrades": {id: 1}}))
    table.play("choose_load", character="ash", load="light")
    table.play("use_item", character="ash", item="A large weapon")
    assert (ash(table)["load"], ash(table)["load_used"]) == ("light", 0)
    with pytest.raises(Refused, match="too heavy"):
        table.play("use_item", character="ash", item="armor")


def test_a_vampire_heals_by_feeding_when_a_vice_is_not_rolled():
    table = spirit("Vampire", stress=3, coin=1, harm=[{"level": 2, "text": "Burnt"}])
    in_downtime(under("diceless-downtime", table)).play("indulge_vice", character="ash")
    assert [each["level"] for each in ash(table)["harm"]] == [1]


def test_a_vampire_is_overwhelmed_by_the_trauma_and_not_by_the_last_box():
    table, seen = under("invoked-harm", spirit("Vampire", stress=11)), []
    for _ in range(2):
        table.play("mark_stress", character="ash")
        seen.append((ash(table)["stress"], "Incapacitated" in str(table.log()[-1])))
    assert seen == [(12, False), (0, True)]


def test_worship_with_a_sacrifice_never_overindulges_without_dice():
    table = in_downtime(under("diceless-downtime", crew_holding("Conviction", stress=7, coin=1)))
    done = table.play("indulge_vice", character="ash", use=["conviction"])
    assert (done["overindulged"], ash(table)["stress"], ash(table)["prompts"]) == (False, 0, {})


@pytest.mark.parametrize(("dice_count", "ticks"), [(True, 3), (False, 2)])
def test_a_physickers_die_is_a_bonus_and_no_part_of_the_healers_quality(dice_count, ticks):
    table = under("diceless-downtime", holding("Physicker", coin=1, harm=[{"level": 1, "text": "Cut"}]))
    table.play("set", path="options.ticks_per_quality", value=2)
    table.play("set", path="options.dice_count", value=dice_count)
    in_downtime(table).play("recover", character="ash", healer_quality=1)
    assert ash(table)["healing"] == ticks


def test_xp_clocks_buy_a_dark_talents_fifth_dot():
    table = under("xp-clocks", holding("Dark Talent (Prowess)", actions={"prowl": 4, "hunt": 3}))
    table.play("set", path="options.xp_clocks", value=9)
    table.play("mark_xp", character="ash", track="playbook", amount=54)
    assert (table.play("spend_xp", character="ash", action="prowl").clocks, ash(table)["actions"]["prowl"]) == (5, 5)
    with pytest.raises(Refused, match="past 3"):
        table.play("spend_xp", character="ash", action="hunt")


@pytest.mark.parametrize(("bought", "clocks"), [("slippery", 2), ("patron", 3)])
def test_another_crews_ability_costs_three_clocks_though_the_type_lists_veteran(bought, clocks):
    listed = [ability(name, "Shadows", type="crew_ability") for name in ("Slippery", "Veteran")]
    table = under("xp-clocks", table_with(crew_type("Shadows", []), *listed, crew={"crew_type": "shadows"}))
    table.play("mark_crew_xp", amount=24)
    assert table.play("spend_crew_xp", ability=bought).clocks == clocks


def test_a_hulls_armor_is_not_heavy_and_its_large_weapon_is():
    table = under("discreet-load", spirit("Hull"))
    table.play("choose_load", character="ash", load="light")
    table.play("use_item", character="ash", item="armor")
    assert (ash(table)["load"], ash(table)["load_used"]) == ("light", 0)
    with pytest.raises(Refused, match="too heavy"):
        table.play("use_item", character="ash", item="A large weapon")
