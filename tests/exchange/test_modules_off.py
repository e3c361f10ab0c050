"""Files are read and written whole while modules are off, and a deleted module breaks no command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import highdie
from highdie import Malformed, Table, catalog
from highdie.engine.common.own_packs import own_flaws
from highdie.engine.state import GM_SEAT
from tests.exchange.blades.foundry_files import ability, character, db, document, ferrymen
from tests.exchange.blades.test_in_the_sheets import saved
from tests.exchange.blades.veterans_in_foundry import system, world
from tests.exchange.importing import bring, exported, fixture, zipped

MODULES = catalog.modules_of("blades")
FILES = {
    "ocf": [fixture("moths.yaml"), fixture("wren.yaml")],
    "foundry": [json.dumps(ferrymen()), json.dumps(character(stress={"value": 4}))],
    "sheets": [saved()],
    "factions": [fixture("factions.csv")],
}


@pytest.mark.parametrize("format", FILES)
@pytest.mark.parametrize("without", [["stress"], ["crew"], ["cohorts"], ["load", "factions"], list(MODULES)], ids=str)
def test_what_is_imported_with_modules_off_is_all_there_when_they_come_back(format, without):
    files = [each if isinstance(each, str | bytes) else json.dumps(each) for each in FILES[format]]
    whole, _ = bring(*files)
    table, _ = bring(*files, table=Table(given={"without": without}))
    assert table.ledger.state.without == tuple(without) and table.view() and table.log()
    if format != "factions":
        assert exported(table, "ocf") == exported(whole, "ocf")
    assert exported(table, "markdown")
    table.play("set", path="without", value=[])
    assert table.view() | {"seq": 0} == whole.view() | {"seq": 0}


@pytest.mark.parametrize(("off", "gone"), [("stress", "survivor"), ("crew", "jail-bird"), ("downtime", "physicker")])
def test_what_the_book_has_for_a_module_that_is_off_is_neither_offered_nor_warned_of(off, gone):
    spirits = (document("class", name, {"base_skills": {"attune": [1]}}) for name in ("Ghost", "Hull", "Vampire"))
    table, _ = bring(db(*map(ability, ("Survivor", "Jail Bird", "Physicker")), *spirits))
    pack = msgspec.to_builtins(table.ledger.state.own_packs["imported"])
    assert gone in table.ledger.rules.ids["abilities"]
    table.play("set", path="without", value=[off])
    assert gone not in table.ledger.rules.ids["abilities"]
    assert table.ledger.rules.flaws and own_flaws(table.ledger.play(GM_SEAT)) == []
    table.play("keep_pack", pack=pack | {"version": "2.0.0"})
    assert table.log()[-1]["remarks"] == []


@pytest.mark.parametrize("game", ["charge", "far-haul"])
def test_files_come_and_go_at_a_table_whose_game_is_a_pack_with_modules_off(game):
    def table():
        return Table(given={"packs": [game]})

    brought, _ = bring(*FILES["foundry"], table=table())
    assert [each.stress for each in brought.ledger.state.characters.values()] == [4]
    assert list(brought.ledger.state.own_packs) == ["imported"]
    with pytest.raises(Malformed, match="Unknown action “prowl”"):
        bring(*FILES["ocf"], table=table())

    made = table()
    made.play("random_scoundrel", id="ash")
    name = made.ledger.state.characters["ash"].name
    assert name in exported(made, "ocf").decode()
    file = exported(made, "highdie", "characters.ash")
    assert json.loads(file)["homebrew"] == []
    assert [*bring(file, table=table())[0].ledger.state.characters.values()] == [made.ledger.state.characters["ash"]]


COMMANDS = """
import sys
from highdie.cli import main
from highdie.exchange.formats import formats
from highdie.lab.simulation.running import play_runs
from highdie.lab.simulation.setups import Setup
import highdie.web.app

play_runs([Setup(), Setup(variants=("code-black",))], 2, 1, range(1))
usual = ("odds --help", "odds action 2", "odds fill", "odds hunted --segments 2", "pack list", "pack schema")
for words in (*usual, "import --preview world.zip system.zip sheet.json"):
    try:
        main(words.split())
    except SystemExit as ended:
        assert not ended.code, words
print(*formats(), file=sys.stderr)
"""


@pytest.mark.parametrize(
    "deleted", [["vice", "stress", "load", "claims", "cohorts"], list(MODULES)], ids=["some", "all"]
)
def test_commands_run_with_modules_deleted(deleted, tmp_path):
    copy = shutil.copytree(Path(highdie.__file__).parent, tmp_path / "highdie")
    for id in deleted:
        shutil.rmtree(copy / "games" / "blades" / "modules" / id)
    (tmp_path / "world.zip").write_bytes(zipped(world()))
    (tmp_path / "system.zip").write_bytes(zipped(system()))
    (tmp_path / "sheet.json").write_text(json.dumps(saved()), encoding="utf-8")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    ran = subprocess.run([sys.executable, "-c", COMMANDS], env=env, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "action-ladder" in ran.stdout and "resist-cost" not in ran.stdout
    offered = ran.stderr.splitlines()[-1].split()
    assert "characters: Odile Marsh" in ran.stdout and "blades-in-the-sheets" in ran.stdout
    assert "note: stress: 5" in ran.stdout and "note: Items: Fine lockpicks, Fine shadow cloak" in ran.stdout
    assert ("Automated: Everyone Steals" in ran.stdout) == ("crew" not in deleted)
    assert "ocf" in offered and any("faction" in id for id in offered) == ("factions" not in deleted)
