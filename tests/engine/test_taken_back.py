"""A secret that is taken back leaves the players' log, and the GM's log keeps all of it."""

import json

import pytest

from highdie import Table

GIVEN = {"characters": {"ash": {"seat": "ann"}}, "factions": {"eels": {"name": "Eels", "notes": "Fish"}}}
UNDO = {"move": "undo"}
PERSON = {"move": "add_to_notebook", "id": "it", "name": "hush name", "line": "hush line"}
REVEAL = {"move": "reveal", "subject": "it"}
NOTE = {"move": "add_note", "id": "it", "name": "hush title", "text": "hush text"}
CLOCK = {"move": "add_clock", "id": "it", "name": "hush clock", "size": 8}
ROLL = {"move": "action", "character": "ash", "action": "hunt", "faces": [5, 5], "clock": "it"}


def secret(part, value=True):
    return {"move": "set", "path": f"{part}.it.secret", "value": value}


def edit(path, **fields):
    return {"move": "edit", "path": path, "fields": fields}


def played(*steps):
    table = Table(given=GIVEN)
    for step in steps:
        table.step(step)
    return table


def leaks(table):
    return "hush" in json.dumps([table.log("ann"), table.view("ann")])


@pytest.mark.parametrize(
    ("shown", "taken_back"),
    [
        ([PERSON, REVEAL], [UNDO]),
        ([PERSON, REVEAL], [secret("notebook")]),
        ([PERSON, REVEAL], [secret("notebook"), {"move": "remove", "path": "notebook.it"}]),
        ([PERSON | {"secret": False}], [UNDO]),
        ([PERSON, {"move": "batch", "moves": [REVEAL, {"move": "add_clock"}]}], [secret("notebook")]),
        ([NOTE], [UNDO]),
        ([NOTE], [{"move": "remove", "path": "notes.it"}]),
        (
            [NOTE | {"name": "", "text": "Quiet. hush did it."}],
            [{"move": "write_note", "note": "it", "text": "Quiet."}],
        ),
        ([NOTE | {"name": "", "secret": True}, secret("notes", False)], [edit("notes.it", text="text")]),
        ([NOTE | {"secret": True}, secret("notes", False)], [UNDO]),
        ([NOTE, {"move": "write_note", "note": "it", "text": "hush more"}], [secret("notes")]),
        ([NOTE], [secret("notes"), edit("notes.it", name="", text="Clean"), secret("notes", False)]),
        ([{"move": "add_note", "id": "it"}, {"move": "write_note", "note": "it", "text": "hush"}], [UNDO]),
        ([CLOCK, ROLL, UNDO, ROLL, edit("clocks.it", name="hush again")], [secret("clocks")]),
        ([{"move": "add_faction", "name": "hush gang"}], [UNDO]),
        ([edit("factions.eels", notes="hush backer")], [UNDO]),
        ([edit("factions.eels", notes="hush backer")], [edit("factions.eels", notes="", secret_notes="hush backer")]),
        ([{"move": "fortune", "goal": "hush"}], [{"move": "amend", "change": {"secret": True}}]),
    ],
)
def test_what_was_shown_and_taken_back_is_gone_for_the_players_alone(shown, taken_back):
    assert leaks(played(*shown))
    table = played(*shown, *taken_back)
    assert not leaks(table)
    assert len(table.log()) == len(shown) + len(taken_back)
    assert "hush" in json.dumps(table.log())


def test_a_roll_keeps_its_dice_when_its_clock_is_hidden():
    roll, hidden = played(CLOCK, ROLL, secret("clocks")).log("ann")
    assert (roll["faces"], hidden["text"], hidden["changes"]) == ([5, 5], "The GM takes something back", [])
    assert '"it"' not in json.dumps(roll)


@pytest.mark.parametrize("again", [{"move": "undo", "entry": 3}, REVEAL])
def test_what_is_shown_again_unchanged_has_its_past_back(again):
    assert played(PERSON, REVEAL, UNDO, again).log("ann")[0]["text"] == "The crew learns of hush name"


def test_a_deleted_note_that_is_brought_back_has_its_past_back():
    assert played(NOTE, {"move": "remove", "path": "notes.it"}, UNDO).log("ann")[0]["text"] == "New note: hush title"


def test_a_note_that_only_gains_words_keeps_its_past():
    first, _ = played(NOTE, {"move": "write_note", "note": "it", "text": "hush, more text"}).log("ann")
    assert first["changes"][0]["new"]["text"] == "hush text"


def test_the_gms_log_says_what_was_hidden_and_that_the_rules_changed():
    table = played(NOTE, secret("notes"), {"move": "set", "path": "variants", "value": ["code-black"]})
    assert [each["text"] for each in table.log()[1:]] == ["hush title is now secret", "The table's rules change"]


def test_what_was_only_removed_stays_in_the_log():
    assert leaks(played(CLOCK, {"move": "remove", "path": "clocks.it"}))
