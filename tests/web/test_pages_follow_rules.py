"""A page offers what the table's rules allow, where those differ from the book's usual ones."""

import re

import pytest

from tests.web.test_blades_prices import form, words
from tests.web.test_downtime_pages import drawn


@pytest.mark.parametrize(
    ("ability", "spent", "offered"),
    [("battleborn", False, True), ("battleborn", True, False), ("mastermind", False, False)],
)
def test_special_armor_is_offered_for_a_feat_only_where_it_can_pay(server, ability, spent, offered):
    ash = {"abilities": ["not-to-be-trifled-with", ability], "armor": {"special": spent}}
    gm, feat = (
        server.table(given={"characters": {"ash": ash}}),
        {"character": "ash", "ability": "not-to-be-trifled-with"},
    )
    assert ("Special armor pays" in form(gm, "push_feat", **feat)) == offered
    assert gm.attempt("push_feat", special_armor=True, **feat).is_success == offered


def test_the_form_of_a_load_starts_from_one_that_it_offers(server):
    gm = server.table(variants=["discreet-load"], given={"characters": {"ash": {"load": "heavy"}}})
    page = drawn(gm, "sheet?id=ash").replace("&#34;", "")
    assert re.findall(r"load:(\w+),move:choose_load", page) == ["normal"]


@pytest.mark.parametrize(("variants", "brink"), [([], 2), (["invoked-harm"], 3)])
def test_the_odds_of_a_push_turn_red_where_a_trauma_comes(server, variants, brink):
    """With seven of nine boxes marked, 2 stress brings a trauma, or 3 where it takes stress past the last box."""
    gm = server.table(variants=["threat-roll", *variants], given={"characters": {"ash": {"stress": 7}}})
    page = form(gm, "push", character="ash", attribute="prowess")
    prices = [int(each.replace("−", "-")) for each in re.findall(r'<li title="[\d/]+"><b>(.*?)</b>', page)]
    bars = re.findall(r'<rect class="(danger|)" x="\d+" y', page)
    assert min(price for price, bar in zip(prices, bars, strict=True) if bar) == brink


def test_a_written_in_scoundrel_is_told_the_tables_dots(server):
    gm = server.table()
    assert "3 dots. A new scoundrel has seven" in words(form(gm, "add_character", actions={"hunt": 1, "sway": 2}))
    gm.move("edit", path="options", fields={"starting_dots": 9, "starting_cap": 3})
    assert "Add 9 dots. No action may start above 3." in words(form(gm, "add_character"))


def test_a_healing_clock_of_one_segment_is_drawn_with_one(server):
    gm = server.table(given={"characters": {"ash": {}}})
    gm.move("edit", path="options", fields={"healing_segments": 1})
    clock = re.search(r'Healing</span>\s*<svg class="clock.*?</svg>', drawn(gm, "sheet?id=ash"), re.DOTALL)[0]
    assert 'aria-label="0 of 1"' in clock and clock.count("<path") == 1


def test_a_new_goal_is_told_the_tables_ticks(server):
    gm = server.table(given={"factions": {"union": {}}})
    assert "A roll fills 1, 2, 3 or 5" in words(form(gm, "add_goal", faction="union"))
    gm.move("edit", path="options", fields={"great_ticks": 4, "extreme_ticks": 6})
    assert "A roll fills 1, 2, 4 or 6" in words(form(gm, "add_goal", faction="union"))


@pytest.mark.parametrize(
    ("step", "offers"),
    [
        ("grounds", ["Nothing −1 status", "2 coin +1 status"]),
        ("upgrades", ["Say thanks +1 status", "1 coin +2 status", "Let them stew −2 status", "1 coin −1 status"]),
        ("contact", ["A little +1 and −1 status", "A great deal +2 and −2 status"]),
    ],
)
def test_a_new_crew_is_told_what_each_deal_brings(server, step, offers):
    gm = server.table()
    gm.move("choose_crew_type", crew_type="shadows")
    page = words(drawn(gm, f"founding?step={step}"))
    assert [each for each in offers if each not in page] == []
