import json
from fractions import Fraction

import pytest

from highdie import Malformed, Refused, Table
from highdie.engine.state import Seat

KEEN = {"mode": "automatic", "modifiers": [{"to": "dice", "when": {"action": "hunt"}}]}
HEADER = {"id": "moor", "name": "The Moor", "version": "1.2", "credit": "Ours", "licence": "MIT", "needs": ["core"]}
MOOR = HEADER | {"content": {"abilities": {"keen": KEEN}}, "text": {"en": {"abilities": {"keen": "Keen as a Hawk"}}}}


@pytest.fixture
def table():
    return Table(given={"characters": {"ash": {"abilities": ["keen"], "actions": {"hunt": 1}, "stress": 8}}})


def failure(table):
    return table.odds("action", of="result.band", character="ash", action="hunt")["result.band"]["bad"]


def test_an_entry_works_until_it_is_undone_or_removed(table):
    assert table.play("put_entry", kind="abilities", words={"name": "Keen"}, entry=KEEN).id == "keen"
    assert failure(table) == Fraction(1, 4)
    table.play("drop_entry", kind="abilities", id="keen")
    assert failure(table) == Fraction(1, 2)
    assert table.view()["characters"]["ash"]["abilities"] == ["keen"]
    table.play("undo")
    assert failure(table) == Fraction(1, 4)


def test_a_kept_pack_is_in_no_view_and_no_line_of_the_log(table):
    table.play("keep_pack", pack=MOOR)
    assert table.wording("ann").term("abilities", "keen") == "Keen as a Hawk"
    assert "Hawk" not in json.dumps([table.view(), table.view("ann"), table.log(), table.log("ann")])
    assert table.log("ann")[-1]["text"] == "The table now plays with The Moor"


def test_the_rules_are_rebuilt_only_when_the_packs_change(table):
    table.play("keep_pack", pack=MOOR)
    rules = table.ledger.rules
    table.play("add_clock", name="Alarm", size=4)
    assert table.ledger.rules is rules


def test_a_batch_can_use_the_pack_that_it_keeps(table):
    digging = HEADER | {"content": {"actions": {"dig": {"attribute": "prowess"}}}}
    steps = [{"move": "keep_pack", "pack": digging}, {"move": "set", "path": "characters.ash.actions.dig", "value": 2}]
    table.play("batch", moves=steps)
    assert table.view()["characters"]["ash"]["actions"]["dig"] == 2


def test_a_pack_that_shortens_a_track_trims_it_until_undone(table):
    table.play("keep_pack", pack=HEADER | {"content": {"numbers": {"stress_boxes": 6}}})
    assert table.view()["characters"]["ash"]["stress"] == 6
    table.play("undo")
    assert table.view()["characters"]["ash"]["stress"] == 8


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"content": {"playbooks": {"fox": {"actions": {"hunnt": 1}}}}}, "Did you mean “hunt”"),
        ({"needs": ["core >= 99"]}, "version 99 or later"),
        ({"id": "core"}, "comes with the game"),
    ],
)
def test_a_pack_that_does_not_check_changes_nothing(table, change, words):
    with pytest.raises(Malformed, match=words):
        table.play("keep_pack", pack=MOOR | change)
    assert (table.ledger.seq, table.ledger.state.own_packs) == (0, {})


def test_what_another_entry_or_pack_needs_stays(table):
    table.play("keep_pack", pack=MOOR)
    table.play("keep_pack", pack=HEADER | {"id": "fen", "needs": ["moor >= 1.2"]})
    table.play("put_entry", kind="playbooks", words={"name": "Fox"}, entry={"abilities": ["keen"]})
    with pytest.raises(Refused, match="needed by"):
        table.play("drop_pack", pack="moor")
    with pytest.raises(Malformed, match="keen"):
        table.play("drop_entry", pack="moor", kind="abilities", id="keen")


def test_only_the_gm_changes_the_packs(table):
    with pytest.raises(Refused, match="Only the GM"):
        table.step({"move": "keep_pack", "pack": MOOR}, "ann")


def test_a_players_odds_count_the_tables_own_packs(table):
    table.play("keep_pack", pack=MOOR)
    table.play("set", path="characters.ash.seat", value="ann")
    outcomes = table.ledger.outcomes({"move": "action", "character": "ash", "action": "hunt"}, Seat("ann"))
    assert outcomes.odds("result.band")["bad"] == Fraction(1, 4)
