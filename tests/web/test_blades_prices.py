"""Blades' pages say what the rules will do, before the tap."""

import html
import json
import re

import pytest

from tests.games.drawing import draft_form
from tests.web.test_downtime_pages import drawn


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def form(seat, move, **params):
    return drawn(seat, "dialogs/form", {"step": {"move": move, **params}})


@pytest.mark.parametrize(
    "step",
    [
        {"move": "end_downtime"},
        {"move": "set_phase", "phase": "planning"},
        {"move": "plan_score"},
        {"move": "engagement"},
    ],
)
def test_each_way_out_of_downtime_says_what_it_costs(server, step):
    ash = {"name": "Ash", "stress": 8, "trauma": ["cold", "soft", "vicious"]}
    said = words(form(server.table(given={"phase": "downtime", "characters": {"ash": ash}}), **step))
    for cost in ("Ash leaves 2 activities unused", "takes 3 stress", "Ash suffers a trauma", "must retire"):
        assert cost in said


@pytest.mark.parametrize(("phase", "acts"), [("downtime", "open"), ("score", "open"), ("free_play", "move")])
def test_the_phase_bar_asks_before_it_ends_a_score_or_downtime(server, phase, acts):
    page = drawn(server.table(given={"phase": phase}), "table")
    assert re.findall(r'data-(\w+)="[^"]*set_phase', page) == [acts] * 3


def test_a_factions_goal_is_not_offered_as_a_project(server):
    clocks = {"map": {"name": "The map"}, "war": {"name": "Take the docks", "faction": "eels"}}
    gm = server.table(given={"factions": {"eels": {}}, "clocks": clocks, "characters": {"ash": {}}})
    said = words(form(gm, "work_on_project", character="ash"))
    assert "The map" in said
    assert "Take the docks" not in said


def test_a_sheet_counts_the_crews_dice_for_resistance(server):
    ash = {"actions": {"attune": 1, "sway": 1}, "abilities": ["iron-will"]}
    gm = server.table(given={"crew": {"abilities": ["forged-in-the-fire"]}, "characters": {"ash": ash}})
    assert re.findall(r"resist (\d)d", drawn(gm, "sheet?id=ash")) == ["1", "1", "4"]


def test_everyone_is_shown_a_drafts_effect_after_harm(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash", "harm": [{"level": 1}]}}})
    gm.request("POST", "/drafts", json={"move": "action", "character": "ash", "action": "hunt"}).raise_for_status()
    for seat in (gm, gm.join("Bea")):
        assert "Limited effect" in words(drawn(seat, "table"))
        assert "Standard effect" not in words(drawn(seat, "table"))


def test_a_payoffs_boxes_say_what_they_are_worth_to_this_crew(server):
    gm = server.table(given={"crew": {"abilities": ["death-veil", "no-traces"]}})
    said = words(form(gm, "payoff", operation=["robbery", "battle"]))
    assert re.search(r"Someone died \D?0 heat", said)
    assert "Nobody knows −1 rep" in said


def test_a_payoff_asks_about_the_planned_operation_and_those_that_a_claim_pays_for(server):
    gm = server.table(given={"score": {"operation": "murder"}, "crew": {"claims": {"a": {"kind": "loyal-fence"}}}})
    assert "The score involved Burglary Robbery Murder The client" in words(form(gm, "payoff"))


def test_leader_is_offered_to_a_group_that_is_not_fighting(server):
    gm = server.table(given={"crew": {"cohorts": {"gang": {}}}, "characters": {"ash": {"abilities": ["leader"]}}})
    group = {"leader": "ash", "members": ["ash"], "cohorts": {"gang": ""}}
    assert "you command them in a fight" in form(gm, "group_action", action="prowl", **group)
    assert "you command them in a fight" not in form(gm, "group_action", action="skirmish", **group)


def test_resisting_what_was_said_aloud_leads_on_to_the_lighter_harm(server):
    gm = server.table(given={"characters": {"ash": {"actions": {"prowl": 1}}}})
    gm.move("action", character="ash", action="prowl", position="desperate", faces=[1])
    gm.move("resist", character="ash", attribute="prowess", faces=[6])
    page = drawn(gm, "dialogs/result", {"seq": 2})
    opened = [json.loads(html.unescape(each))["args"].get("step") for each in re.findall(r'data-open="([^"]+)"', page)]
    assert {"move": "take_harm", "character": "ash", "level": 2} in opened


def test_the_departed_are_folded_away_beneath_the_party(server):
    gm = server.table(given={"characters": {"ash": {"dead": True}, "bry": {}, "cy": {"retired": True}}})
    page = drawn(gm, "table")
    assert re.findall(r'class="member[^>]* data-key="(\w+)"', page) == ["bry"]
    assert "2 have left the crew" in page


@pytest.mark.parametrize(("playbook", "unit"), [("wisp", "Drain"), ("", "stress")])
def test_a_leaders_cost_is_in_their_playbooks_own_word(server, playbook, unit):
    gm = server.table(given={"characters": {"ash": {"name": "Ash", "playbook": playbook}, "bry": {}}})
    gm.move("put_entry", kind="playbooks", id="wisp", words={"name": "Wisp", "stress": "Drain"}, entry={})
    group = {"leader": "ash", "action": "prowl", "members": ["ash", "bry"]}
    form = draft_form(gm, gm.request("POST", "/drafts", json={"move": "group_action", **group}).json()["id"])
    assert f"Failures cost Ash about 1.5 {unit}." in form
    gm.move("group_action", **group, faces={"ash": [1, 1], "bry": [1, 1]})
    assert f"2 failures cost Ash 2 {unit}" in gm.log()[-1]["remarks"]
