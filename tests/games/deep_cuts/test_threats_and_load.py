"""Threat rolls and discreet loads beside other seats, other variants and missing modules."""

import json

import pytest

from highdie import Table, catalog
from highdie.engine.errors import Malformed
from highdie.engine.runtime.drafts import Draft, open_draft
from highdie.engine.state import GM_SEAT, Seat
from tests.engine.test_drafts import edit, seen_by
from tests.generated.session import Session

BOTH = ["threat-roll", "discreet-load"]
ASH = {"character": "ash", "action": "prowl"}


def table_of(**given):
    return Table(variants=BOTH, given={"characters": {"ash": {"actions": {"prowl": 2}}}, **given})


def waiting(table):
    return [type(each).__struct_config__.tag for each in table.ledger.state.characters["ash"].prompts.values()]


@pytest.mark.parametrize(
    ("threats", "cause"),
    [([], "at least one"), ([{}] * 7, "6"), ([{"levle": 2}], "levle"), ([{"kind": "heat"}], "heat")],
)
def test_threats_that_cannot_be_are_refused_with_the_cause(threats, cause):
    with pytest.raises(Malformed, match=cause):
        table_of(without=["heat"]).play("threat_roll", **ASH, threats=threats)


def test_the_threats_are_the_price_so_the_gm_is_not_asked_for_one():
    table = table_of()
    table.play("threat_roll", **ASH, faces=[1, 1])
    assert waiting(table) == ["consequence"]


def test_undo_goes_back_through_the_assigning_to_before_the_roll():
    table = table_of()
    before = table.view()["characters"]
    table.play("threat_roll", **ASH, push=["effect"], threats=[{"level": 2}, {"level": 3}], faces=[6, 6, 1])
    assert waiting(table) == ["push_owed"]
    table.play("undo")
    table.play("threat_roll", **ASH, threats=[{"level": 2}, {"level": 3}], faces=[6, 2, 1])
    table.play("assign_die", character="ash")
    table.play("undo")
    assert waiting(table) == ["assign_dice"]
    table.play("undo")
    assert (table.view()["characters"], waiting(table)) == (before, [])


def test_a_feat_without_a_roll_owes_a_push():
    table = table_of(characters={"ash": {"abilities": ["not-to-be-trifled-with"]}})
    table.play("push_feat", character="ash", ability="not-to-be-trifled-with")
    assert (waiting(table), table.view()["characters"]["ash"]["stress"]) == (["push_owed"], 0)
    table.play("push", character="ash", attribute="prowess", faces=[6, 4])
    assert (waiting(table), table.view()["characters"]["ash"]["stress"]) == ([], 2)


@pytest.mark.parametrize(("module", "move"), [("stress", "threat_roll"), ("load", "pick_up")])
def test_a_variant_is_off_without_the_module_that_it_needs(module, move):
    rules = table_of(without=[module]).ledger.rules
    assert move not in rules.moves
    assert rules.texts["topics"]["action-roll"]["name"] == ("Action roll" if module == "stress" else "Threat roll")


def test_without_downtime_edge_lasts_until_the_score_ends():
    table = table_of(without=["downtime"], phase="score")
    table.play("threat_roll", **ASH, faces=[6, 6])
    assert table.view()["characters"]["ash"]["edge"] == 1
    table.play("set_phase", phase="free_play")
    assert table.view()["characters"]["ash"]["edge"] == 0


@pytest.mark.parametrize("module", [id for id in catalog.modules_of("blades") if id != "stress"])
def test_a_threat_is_suffered_whatever_other_module_is_off(module):
    table = table_of(without=[module])
    table.play("threat_roll", **ASH, position="desperate", faces=[5, 1])
    assert table.play("accept", character="ash")["level"] == 2


def test_random_play_with_code_black_keeps_every_promise():
    """Threats that are made up at random are seldom sound, so sound ones are put in between the turns."""
    session = Session("blades", (*BOTH, "code-black"), 1)
    threats = [{"level": 2}, {"kind": "heat"}, {"kind": "reduced_effect"}]
    for _ in range(15):
        play = session.ledger.play(GM_SEAT)
        first, second = session.random.sample(list(play.state.characters), 2)
        roll = {"move": "threat_roll", "action": "prowl", "threats": threats}
        for step in (
            roll | {"character": first, "group": [second]},
            roll | {"character": second, "leader": first},
            {"move": "assign_die", "character": second, "threat": 1},
            {"move": "push", "character": first, "teammate": second, "attribute": "resolve"},
        ):
            session.attempt(step, GM_SEAT)
            session.turn()
    assert min(session.made[each] for each in ("threat_roll", "assign_die", "push")) > 0


def drafted():
    characters = {"ash": {"actions": {"prowl": 1}, "seat": "ann"}, "bry": {"actions": {"prowl": 1}, "seat": "bo"}}
    table = table_of(characters=characters, clocks={"hush": {"name": "Hush", "size": 8, "secret": True}})
    draft = Draft(id="d", seat="ann", move="threat_roll", params=ASH)
    table.ledger.drafts["d"] = open_draft(table.ledger.play(Seat("ann")), draft)
    return table


def test_an_edit_to_a_threat_finds_its_row_whatever_others_have_done_meanwhile():
    table = drafted()
    for seat, rows in [
        ("ann", {1: {"text": "A fall"}}),
        ("gm", {1: {"level": 3}}),
        ("gm", {0: None, 2: {"text": "A dog"}}),
        ("ann", {0: {"text": "Too late"}, 2: {"level": 1}}),
    ]:
        edit(table, seat, rows={"threats": rows})
    draft = seen_by(table, "ann")
    assert [(each["text"], each["level"]) for each in draft["params"]["threats"]] == [("A fall", 3), ("A dog", 1)]
    assert draft["rows"] == {"threats": [1, 2, 3]}


@pytest.mark.parametrize(
    "rows",
    [{"threats": {0: None}}, {"threats": {0: {"clock": "hush"}}}, {"threats": {0: {"level": "x"}}}, {"goal": {0: {}}}],
)
def test_an_edit_that_no_row_can_take_is_refused(rows):
    with pytest.raises(Malformed):
        edit(drafted(), "ann", rows=rows)


def test_a_threat_ticks_a_secret_clock_for_a_whole_group_and_no_player_learns_of_it():
    table = drafted()
    edit(table, "gm", rows={"threats": {0: {"clock": "hush"}}})
    edit(table, "ann", rows={"threats": {0: {"level": 3}}}, change={"group": ["bry"]})
    told = [seen_by(table, "ann"), table.step({"move": "threat_roll", "draft": "d", "faces": [1]}, "ann")]
    follow = {"character": "bry", "action": "prowl", "leader": "ash", "threats": [{"level": 3}], "faces": [1]}
    told += [table.view("bo"), table.step({"move": "threat_roll", **follow}, "bo")]
    for seat, character in (("ann", "ash"), ("bo", "bry")):
        told += [table.view(seat), table.step({"move": "accept", "character": character}, seat), table.log(seat)]
    assert table.view()["clocks"]["hush"]["filled"] == 6
    assert "hush" not in json.dumps(told).lower()


@pytest.mark.parametrize(
    ("seat", "threats", "clocks"),
    [
        ("ann", [{"text": "Seen", "level": 3}, {"text": "Cut"}], ["hush", None]),
        ("ann", [{"text": "Heard", "clock": None}, {"text": "Cut", "level": 1}], ["hush", None]),
        ("ann", [{"text": "Cut"}, {"text": "Seen", "level": 3}], [None, "hush"]),
        ("ann", [{"text": "Cut"}], [None]),
        ("gm", [{"text": "Seen"}, {"text": "Cut"}], [None, None]),
    ],
)
def test_only_the_gm_takes_a_threat_off_a_secret_clock_by_amending(seat, threats, clocks):
    table = drafted()
    edit(table, "gm", change={"threats": [{"text": "Seen", "clock": "hush"}, {"text": "Cut"}]})
    table.step({"move": "threat_roll", "draft": "d", "faces": [1, 1]}, "ann")
    told = table.step({"move": "amend", "entry": table.log()[-1]["seq"], "change": {"threats": threats}}, seat)
    assert [each.clock for each in table.ledger.state.characters["ash"].prompts.values()] == clocks
    assert "hush" not in json.dumps([told, table.view("ann"), table.log("ann")]).lower()
