"""The games that come as packs open their demo tables, and leave a user's pack of the same id alone."""

import re
from pathlib import Path

import pytest

from highdie import Table, catalog
from highdie.add_ons import AddOns
from highdie.games.blades.game import BLADES
from highdie.packs.reading import PackSource
from highdie.packs.yaml_files import read_yaml
from tests.games.drawing import drawn

FOLDERS = catalog.standalone_folders(BLADES)
TUTORIAL = Path(__file__).parents[3] / "docs" / "examples" / "far-haul"


@pytest.mark.parametrize("game", FOLDERS)
def test_a_game_is_only_data_and_its_demo_has_every_ready_made_character(game):
    assert {file.suffix for file in FOLDERS[game].rglob("*.*")} - {".pyc"} == {".yaml"}
    assert AddOns().checked(PackSource(FOLDERS[game]), strict=True)[-1].id == game
    demo = read_yaml(FOLDERS[game] / "tables" / "demo.yaml")
    table = Table(game, given=demo["given"], seed=1)
    for step in demo["steps"]:
        table.step(step)
    sheets, content = table.ledger.state.characters, table.ledger.rules.content
    assert list(sheets) == list(content.ready_made)
    assert {sum(each.actions.values()) for each in sheets.values()} == {content.numbers.starting_dots}


def test_a_table_with_the_tutorials_pack_plays_by_it_and_not_by_the_game_of_the_same_id():
    theirs, ours = Table(packs=[TUTORIAL]).ledger.rules, Table("far-haul").ledger.rules
    assert (list(theirs.content.playbooks), theirs.content.numbers.stress_boxes) == (["helm"], 8)
    assert "entanglement" in theirs.moves and "pay_upkeep" not in theirs.moves
    assert "entanglement" not in ours.moves and "pay_upkeep" in ours.moves


def test_creation_has_no_step_whose_move_is_off():
    table = Table("charge")
    table.step({"move": "begin_scoundrel", "id": "ash"})
    assert list(table.view()["characters"]["ash"]["creation_steps"]) == ["dots", "name"]


def test_a_price_of_one_is_in_the_singular_and_the_sheet_jumps_to_its_lists(server):
    gm = server.table(game="charge", given={"characters": {"ash": {"name": "Ash"}}})
    sheet, rules = drawn(gm, "sheet?id=ash"), drawn(gm, "rules")
    assert re.findall(r"\b1 Milestones?", sheet + rules) == ["1 Milestone"] * 4
    jumps = re.findall(r'href="#(list-\w+)"', sheet)
    assert jumps == re.findall(r'id="(list-\w+)"', sheet)
    assert jumps == ["list-details", "list-condition", "list-attachments", "list-talents"]
