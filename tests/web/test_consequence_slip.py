import pytest

from tests.screens import Hosted
from tests.web.test_downtime_pages import drawn


def test_a_scoundrel_with_no_load_is_shown_the_way_to_armor(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    gm.move("consequence", character="ash", kind="harm", level=2)
    assert "Choose a load, to use armor" in drawn(gm, "table")
    gm.move("choose_load", character="ash", load="normal")
    page = drawn(gm, "table")
    assert "Use armor" in page
    assert "Choose a load, to use armor" not in page


@pytest.fixture
def owing(tmp_path):
    """Gives a table at which the GM has not yet said what Ash's roll costs."""
    characters = {name.lower(): {"name": name, "actions": {"prowl": 1}} for name in ("Ash", "Bry", "Cole")}
    with Hosted(tmp_path, given={"characters": characters}) as table:
        table.move("action", character="ash", action="prowl", faces=[4])
        yield table


def result_of(table, move, **params):
    table.move(move, **params)
    return table.screen().dialog("result", {"seq": table.room.ledger.seq})


def test_a_result_does_not_show_the_price_of_another_characters_roll(owing):
    assert "Ash does it" not in result_of(owing, "action", character="bry", action="prowl", faces=[6])
    assert "Ash does it" not in result_of(owing, "fortune", dice=1, faces=[6])


def test_a_result_shows_its_own_price_and_then_no_other(owing):
    assert "Bry does it" in result_of(owing, "action", character="bry", action="prowl", faces=[5])
    seq = owing.room.ledger.seq
    owing.move("consequence", character="bry", kind="complication", text="The lamp falls")
    assert "The lamp falls" in owing.screen().dialog("result", {"seq": seq})
    owing.move("accept", character="bry")
    assert "Ash does it" not in owing.screen().dialog("result", {"seq": seq})


def test_a_group_actions_result_shows_the_groups_price(owing):
    faces = {"bry": [5], "cole": [4]}
    page = result_of(owing, "group_action", leader="bry", members=["bry", "cole"], action="prowl", faces=faces)
    assert "What does it cost?" in page
    assert "Ash does it" not in page
