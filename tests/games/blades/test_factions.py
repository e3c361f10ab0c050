"""Pasted lists of factions, and what players may know and do."""

import json

import pytest

from highdie import Malformed, Refused, Table


def listed(lines):
    table = Table()
    table.play("add_factions", lines=lines)
    fields = ("name", "tier", "hold", "category", "status")
    return [tuple(faction[field] for field in fields) for faction in table.view()["factions"].values()]


def test_a_list_takes_commas_quotes_numerals_and_a_spreadsheets_rows():
    lines = (
        'Eel Wives\n\nRope Union, iv, W, Labour, +1\r\n"Ash, Oak & Co", 2, , , −3\nHale, Son\t6\tstrong\tBanks\t\t\n'
    )
    assert listed(lines) == [
        ("Eel Wives", 0, "strong", "", 0),
        ("Rope Union", 4, "weak", "Labour", 1),
        ("Ash, Oak & Co", 2, "strong", "", -3),
        ("Hale, Son", 6, "strong", "Banks", 0),
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Bank, VII", "is not a tier"),
        ("Bank, 1, firm", "is not a hold"),
        ("Bank, 1, w, Money, 4", "is not a status"),
        ("Bank, 1, w, Money, 1, more", "There is more here"),
        (", 1", "name"),
        ("x" * 201, "200"),
    ],
)
def test_a_bad_line_is_named_and_adds_nothing(line, words):
    table = Table()
    with pytest.raises(Malformed, match=f"Line 3: .*{words}"):
        table.play("add_factions", lines=f"Eels\n\n{line}")
    assert table.view()["factions"] == {}


@pytest.mark.parametrize("count", [0, 101])
def test_a_list_has_one_to_a_hundred_lines(count):
    with pytest.raises(Malformed, match="from 1 to 100"):
        listed("\n".join(f"Gang {n}" for n in range(count)))


def test_a_player_sees_the_open_rolls_of_a_batch_and_no_trace_of_the_secret_ones():
    table = Table(given={"factions": {"eels": {"name": "Eels", "tier": 1, "secret_notes": "hush"}}})
    table.play("add_goal", id="toll", faction="eels", name="Toll")
    table.play("add_goal", id="hush", faction="eels", name="hush", secret=True)
    table.play("batch", moves=[{"move": "advance_goal", "clock": id, "faces": [6]} for id in ("hush", "toll")])
    assert [step["text"] for step in table.log("ann")[-1]["steps"]] == ["Eels works on a goal: Toll"]
    table.play("undo")
    table.play("remove_faction", faction="eels")
    table.play("undo")
    assert "hush" not in json.dumps([table.view("ann"), table.log("ann")])


@pytest.mark.parametrize(
    "step",
    [
        {"move": "add_faction", "name": "Ours"},
        {"move": "change_status", "faction": "eels", "by": 1},
        {"move": "weaken_faction", "faction": "eels"},
        {"move": "set", "path": "factions.eels.tier", "value": 0},
        {"move": "add_to_notebook", "name": "Nan"},
    ],
)
def test_factions_and_the_notebook_are_the_gms_to_change(step):
    with pytest.raises(Refused) as refusal:
        Table(given={"factions": {"eels": {"tier": 1}}}).step(step, "ann")
    assert refusal.value.code == "forbidden"
