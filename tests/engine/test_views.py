import json

import pytest

from highdie import Malformed
from highdie.engine.state import Seat


def told(table):
    return json.dumps([table.view("ann"), table.log("ann")]).lower()


def test_a_player_sees_the_open_sheets_and_the_gm_sees_all(table):
    assert (list(table.view("ann")["clocks"]), table.view("ann")["notes"]) == (["door"], {})
    assert list(table.view()["clocks"]) == ["door", "hush"]


@pytest.mark.parametrize(
    "step",
    [
        {"move": "tick", "clock": "hush"},
        {"move": "add_clock", "name": "Hush more", "secret": True},
        {"move": "write_note", "note": "hush-note", "text": "Hush more"},
        {"move": "say", "text": "Hush", "secret": True},
        {"move": "fortune", "goal": "Hush", "secret": True},
        {"move": "set", "path": "clocks.hush.name", "value": "Hush more"},
        {"move": "remove", "path": "notes.hush-note"},
    ],
    ids=lambda step: step["move"],
)
def test_a_secret_move_leaves_only_a_gap_in_the_numbers(table, step):
    before = table.view("ann")
    table.step(step)
    assert (table.log("ann"), table.view("ann")) == ([], before | {"seq": 1})
    assert table.log()[0]["secret"]


def test_a_complication_on_a_secret_clock_does_not_name_it(table):
    table.play("consequence", character="ash", kind="complication", level=2, clock="hush")
    assert "hush" not in told(table)
    table.step({"move": "accept", "character": "ash"}, "ann")
    assert table.view()["clocks"]["hush"]["filled"] == 2
    assert "hush" not in told(table)


def test_revealing_a_clock_shows_it_as_it_is_now_and_none_of_its_past(table):
    table.play("edit", path="clocks.hush", fields={"name": "Alarm", "filled": 3})
    table.play("set", path="clocks.hush.secret", value=False)
    assert table.view("ann")["clocks"]["hush"]["filled"] == 3
    assert "hush now" not in told(table)


@pytest.mark.parametrize(
    "ask",
    [
        lambda table: table.step({"move": "tick", "clock": "hush"}, "ann"),
        lambda table: table.step({"move": "remove", "path": "clocks.hush.name"}, "ann"),
        lambda table: table.ledger.outcomes({"move": "fortune"}, Seat("ann")).odds("clocks.hush.filled"),
    ],
    ids=["move", "path", "odds"],
)
def test_a_secret_id_gets_the_same_error_as_one_that_never_was(table, ask):
    with pytest.raises(Malformed) as secret:
        ask(table)
    table.play("remove", path="clocks.hush")
    with pytest.raises(Malformed) as absent:
        ask(table)
    assert str(secret.value) == str(absent.value)


def test_changing_a_view_a_result_or_a_log_entry_changes_nothing(table):
    actions = {"hunt": 1}
    table.play("set", path="characters.ash.actions", value=actions)
    table.play("action", character="ash", action="hunt", faces=[6])["band"] = "bad"
    before = json.dumps([table.view(), table.log()])
    actions["hunt"] = 3
    table.view()["characters"]["ash"]["actions"]["hunt"] = 2
    table.log()[-1]["params"]["action"] = "sway"
    assert json.dumps([table.view(), table.log()]) == before
