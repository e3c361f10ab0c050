import json

import pytest

TICK = {"move": "tick", "clock": "door"}


def test_a_batch_is_one_entry_with_a_result_for_each_move_and_is_undone_whole(table):
    start = table.ledger.state
    rolls = [{"move": "fortune", "faces": [face]} for face in (2, 6)]
    results = table.play("batch", moves=[TICK, *rolls, TICK]).results
    assert [results[1]["band"], results[2]["band"], results[3]["filled"]] == ["bad", "full", 2]
    assert len(table.log()) == 1
    table.play("undo")
    assert table.ledger.state == start


def test_a_later_move_of_a_batch_may_name_what_an_earlier_one_added(table):
    table.play("batch", moves=[{"move": "add_clock", "id": "new"}, {"move": "tick", "clock": "new", "by": 3}])
    assert table.view()["clocks"]["new"]["filled"] == 3


@pytest.mark.parametrize(
    ("last", "code"),
    [
        ({"move": "mark_stress", "character": "bry"}, "forbidden"),
        ({"move": "consequence", "character": "ash", "kind": "harm"}, "forbidden"),
        ({"move": "accept", "character": "ash"}, "no_consequence"),
        ({**TICK, "faces": [1]}, "bad_faces"),
        ({**TICK, "anyway": True}, "malformed"),
        ({"move": "undo"}, "malformed"),
        ({"move": "batch", "moves": [TICK]}, "malformed"),
        ({}, "malformed"),
    ],
)
def test_one_bad_move_stops_the_whole_batch(table, refused, last, code):
    with refused(code):
        table.step({"move": "batch", "moves": [TICK, last]}, "ann")


def test_players_hear_only_the_open_part_of_a_batch(table):
    secret = [{"move": "tick", "clock": "hush"}, {"move": "fortune", "secret": True, "goal": "hush"}]
    table.play("batch", moves=[*secret, TICK])
    (entry,) = table.log("ann")
    assert [step["text"] for step in entry["steps"]] == ["Door ticks"]
    assert "hush" not in json.dumps(entry).lower()
