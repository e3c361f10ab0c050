from contextlib import suppress
from random import Random

import msgspec
import pytest

from highdie import HighdieError

ODD_VALUES = [None, True, -7, 0, 3, 10**30, 1.5, "", "x", "\ud800", "x" * 201, [], [None], ["x"], {}, {"x": 1}, {1: 1}]
ODD_ENDINGS = ["", ".", "..", ".0", ".-1", ".00", ".99", ".x", ".x.y", ". ", ".²", ".__class__", ".*"]


def paths_in(value, path=""):
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield f"{path}{key}"
        yield from paths_in(item, f"{path}{key}.")


@pytest.fixture
def busy(table):
    table.play("remove", path="characters.bry")
    table.play("take_harm", character="ash", level=1, text="Winded")
    table.play("action", character="ash", action="prowl", position="desperate", clock="door", faces=[4, 4])
    table.play("consequence", character="ash", kind="harm", level=2)
    return table


def survives(table, step, seat=None):
    """Whether the step was made. Either way the table can still be saved, read and played on."""
    ledger = table.ledger
    before = ledger.state, ledger.rules
    try:
        table.step(step, seat)
    except HighdieError as error:
        assert str(error)
        assert ledger.state is before[0]
        return False
    for follow in ({"move": "say", "text": ""}, {"move": "accept", "character": "ash"}):
        with suppress(HighdieError):
            table.step(follow)
        assert msgspec.json.decode(msgspec.json.encode(ledger.state), type=type(ledger.state)) == ledger.state, step
        assert table.view("ann").keys() <= table.view().keys()
    ledger.state, ledger.rules = before
    return True


@pytest.mark.parametrize("value", ODD_VALUES, ids=lambda value: ascii(value)[:12])
def test_no_value_at_any_path_breaks_the_table(busy, value):
    made = [survives(busy, {"move": "set", "path": path, "value": value}) for path in paths_in(busy.view())]
    assert not all(made)


@pytest.mark.parametrize("ending", ODD_ENDINGS)
def test_no_path_breaks_the_table(busy, ending):
    paths = list(paths_in(busy.view()))
    for path in ["", "result", *Random(ending).sample(paths, len(paths) // 4)]:
        survives(busy, {"move": "remove", "path": path + ending})
        survives(busy, {"move": "set", "path": path + ending, "value": 1}, "ann")
        survives(busy, {"move": "edit", "path": path, "fields": {ending[1:]: {}}})


def test_a_prompt_that_asks_nothing_cannot_be_written_in(table, refused):
    with refused("malformed"):
        table.play("set", path="characters.ash.prompts.p1", value={"prompt": "threat"})


def test_a_correction_is_logged_with_its_old_and_new_value(table):
    table.step({"move": "set", "path": "characters.ash.stress", "value": 4}, "ann")
    assert table.log("bo")[0]["changes"] == [{"path": "characters.ash.stress", "old": 0, "new": 4}]


def test_edit_sets_all_of_its_fields_or_none(table, refused):
    with refused("off_track"):
        table.play("edit", path="clocks.door", fields={"name": "Gate", "filled": 9})
    table.play("edit", path="clocks.door", fields={"filled": 9, "size": 10})
    assert table.view()["clocks"]["door"]["filled"] == 9


def test_remove_takes_one_item_from_a_list(table):
    table.play("set", path="characters.ash.trauma", value=["cold", "soft", "haunted"])
    table.play("remove", path="characters.ash.trauma.1")
    assert table.view()["characters"]["ash"]["trauma"] == ["cold", "haunted"]


@pytest.mark.parametrize(
    ("path", "value", "code", "words"),
    [
        ("characters.ash.stres", 1, "malformed", "Did you mean “characters.ash.stress”"),
        ("characters.ash.actions.prowll", 1, "malformed", "Did you mean “prowl”"),
        ("characters.ash.attributes.prowess", 1, "malformed", "worked out"),
        ("characters.ash.stress", True, "malformed", "whole number"),
        ("characters.ash.stress", -1, "off_track", "0 to 9"),
        ("characters.bry.stress", 1, "forbidden", "own sheet"),
        ("characters.ash.seat", "bo", "forbidden", "GM"),
        ("characters.ash", {}, "forbidden", "own sheet"),
        ("options.push_stress", 0, "forbidden", "Ask the GM"),
        ("clocks.hush.filled", 1, "malformed", "Unknown path"),
    ],
)
def test_what_a_player_cannot_set(table, refused, path, value, code, words):
    with refused(code, words):
        table.step({"move": "set", "path": path, "value": value}, "ann")


def test_a_house_rule_that_shortens_a_track_trims_it_until_undone(table):
    table.play("set", path="characters.ash.stress", value=8)
    table.play("set", path="options.stress_boxes", value=6)
    assert table.view()["characters"]["ash"]["stress"] == 6
    table.play("undo")
    assert table.view()["characters"]["ash"]["stress"] == 8
