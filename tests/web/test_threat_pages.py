"""The pages of a threat roll, where a table's secrets, settings and other variants bear on them."""

import json

from tests.reader import Reader

THREATS = [{"clock": "hush"}, {"kind": "harm"}]


def seated(server, variants=(), **given):
    characters = {"ash": {"actions": {"prowl": 2}}, "bry": {"actions": {"prowl": 1}}}
    gm = server.table(variants=["threat-roll", *variants], given={"characters": characters, **given})
    ann = gm.join("Ann")
    gm.move("assign_character", character="bry", seat=ann.seat)
    return gm, ann


def form_of(client, **params):
    step = {"move": "threat_roll", "character": "bry", "action": "prowl", **params}
    reader = Reader(client)
    reader.dialog("form", {"step": step})
    return next(iter(reader.drawn.values()))


def test_a_clock_that_is_made_secret_leaves_the_slips_and_the_group_can_still_follow(server):
    gm, ann = seated(server, clocks={"hush": {"name": "Hush plot", "size": 4}})
    gm.move("threat_roll", character="ash", action="prowl", group=["bry"], threats=THREATS, faces=[6, 4, 1])
    gm.move("set", path="clocks.hush.secret", value=True)
    reader = Reader(ann)
    reader.every_page("sheet", "table", only=())
    assert any("Follow, and roll" in text for text in reader.drawn.values())
    assert "hush" not in json.dumps([ann.view(), *reader.drawn.values()]).lower()
    made = ann.move("threat_roll", character="bry", action="prowl", leader="ash", threats=[{}, THREATS[1]])
    assert made["dice"] == 2


def test_hidden_odds_leave_the_threats_and_no_chance(server):
    gm, ann = seated(server)
    assert "31% avoided" in form_of(ann, threats=[{}, {}])
    gm.move("set", path="hide_odds", value=True)
    drawn = form_of(ann, threats=[{}, {}])
    assert "Level 2 complication" in drawn
    assert "%" not in drawn


def test_under_code_black_the_form_has_the_alert_and_the_chance_of_being_noticed(server):
    _, ann = seated(server, ["code-black"], phase="score", score={"plan": "stealth", "alert": "suspect"})
    drawn = form_of(ann)
    assert all(each in drawn for each in ("Stealth attack", "83.3%", "chance of being Noticed", "Add a threat"))


def test_what_can_i_do_now_offers_threat_rolls_at_their_own_price(server):
    _, ann = seated(server, phase="score")
    reader = Reader(ann)
    reader.dialog("now", {"id": "bry"})
    drawn = next(iter(reader.drawn.values()))
    assert "a roll for stress" in drawn
    assert "2 stress" not in drawn
    assert ("draft", "threat_roll") in reader.drawn
    assert ("draft", "action") not in reader.drawn
