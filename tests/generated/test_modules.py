"""Blades is played at random and through its pages, with each module turned off and with its folder deleted."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import highdie
from highdie import Malformed, Table, catalog
from highdie.engine.game import modules_named_by
from highdie.engine.state import GM_SEAT, Prompt
from highdie.engine.visibility.reference import BLANK, reference_of
from highdie.engine.visibility.views import SeatView
from highdie.games.blades.game import BLADES
from highdie.packs.yaml_files import read_yaml
from tests.exchange.round_trips import bundle_from_whole_game
from tests.generated.browsing import DEMO, SEATS, browse
from tests.generated.session import GIVEN, Session

MODULES = catalog.modules_of("blades")
WHOLE = catalog.rules_for("blades")
TURNS = int(os.environ.get("HIGHDIE_MODULE_TURNS", 100))
SEEN_BY_ALL = {f"pages/{name}" for name in ("table", "sheet", "print", "rules", "search", "files", "log")}
SEEN_BY_GM = {"pages/settings", "pages/homebrew", "dialogs/brew", "forms/action", "dialogs/consequence"}


def with_needs(ids):
    return {each for id in ids for each in (id, *with_needs(MODULES[id].needs))}


def needing(ids):
    return {id for id in MODULES if with_needs([id]) & set(ids)}


def open_prompts(table):
    return SeatView(table.ledger.play(GM_SEAT)).prompts()


def modules_behind(dotted):
    """Gives the modules without which a file of the game is not read."""
    parts = dotted.split(".")
    if parts[:4] != ["highdie", "games", "blades", "modules"]:
        return (
            {"harm"} if dotted == "highdie.engine.harm" else {"stress"} if dotted == "highdie.engine.trauma" else set()
        )
    return with_needs([*parts[4:5], *(id for part in parts[5:] for id in modules_named_by(part))])


def test_a_file_imports_only_the_core_and_the_modules_that_it_needs():
    source, stray = Path(highdie.__file__).parents[1], []
    for file in BLADES.folder.rglob("*.py"):
        dotted = ".".join(file.relative_to(source).with_suffix("").parts)
        imported = [
            f"{node.module}.{each.name}" if isinstance(node, ast.ImportFrom) else each.name
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
            if isinstance(node, ast.Import | ast.ImportFrom)
            for each in node.names
        ]
        if "simulation" not in file.parts:
            stray += [(dotted, each) for each in imported if modules_behind(each) - modules_behind(dotted)]
    assert stray == []


@pytest.mark.parametrize("without", [*([id] for id in MODULES), list(MODULES)], ids=[*MODULES, "all"])
def test_a_module_that_is_off_leaves_no_trace_in_play(without):
    off, session = needing(without), Session("blades", (), 0, GIVEN | {"without": without})
    rules = session.ledger.rules
    gone = {name for name, move in WHOLE.moves.items() if modules_behind(move.rule.__module__) & off}
    gone |= {"flashback"} if "stress" in off else set()  # It stays only if a pack gives it another price.
    assert gone and set(rules.moves) == set(WHOLE.moves) - gone
    with pytest.raises(Malformed, match="Unknown move"):
        session.table.step({"move": min(gone)})

    session.make({"move": "random_scoundrel", "id": "new"}, GM_SEAT)
    assert ("vice" in session.table.view()["characters"]["new"]["creation_steps"]) == ("vice" not in off)
    if "crew" not in off:
        session.make({"move": "random_crew"}, GM_SEAT)

    topics = reference_of(rules, rules.wording(secrets=True)).topics
    theirs = [file for id in off for file in MODULES[id].folder.glob("pack/*/text/en/*.yaml")]
    theirs = {id for file in theirs for id in read_yaml(file).get("topics", {})}
    assert theirs and not theirs & set(topics)
    assert [each.id for each in topics.values() if BLANK.search(" ".join((each.text, *each.rule)))] == []

    prompts = {kind.__struct_config__.tag for kind in WHOLE.declared.prompts if modules_behind(kind.__module__) & off}
    for turn in range(5 * TURNS):
        if turn >= TURNS and session.made.total() > TURNS // 5:
            break
        session.turn()
        if session.ledger.state.without != tuple(without):
            session.make({"move": "set", "path": "without", "value": without}, GM_SEAT)
        assert not prompts & {each.prompt.__struct_config__.tag for each in open_prompts(session.table)}
    assert session.made.total() > TURNS // 5


@pytest.mark.parametrize("module", MODULES)
def test_stored_values_come_back_with_their_module(module):
    table = Table(given=DEMO["given"])
    for step in (*DEMO["steps"], {"move": "mark_stress", "character": "osk", "amount": 5}):
        table.step(step)
    table.step({"move": "mark_xp", "character": "osk", "track": "playbook", "amount": 9})
    before = table.view() | {"seq": 0}, open_prompts(table)
    assert len(table.ledger.play(GM_SEAT).waiting("osk", Prompt)) == 2
    table.step({"move": "set", "path": "without", "value": [module]})
    assert len(open_prompts(table)) == len(before[1]) - (module in ("stress", "advancement"))
    table.step({"move": "fortune"})
    table.step({"move": "set", "path": "without", "value": []})
    assert (table.view() | {"seq": 0}, open_prompts(table)) == before


def test_without_stress_a_push_is_refused_and_an_assist_is_free():
    table = Table(given={"without": ["stress"], "characters": {"ash": {}, "bry": {"stress": 3}}})
    with pytest.raises(highdie.Refused, match="push"):
        table.step({"move": "action", "character": "ash", "action": "hunt", "push": ["die"]})
    assert table.step({"move": "action", "character": "ash", "action": "hunt", "assist": "bry"})["dice"] == 1
    assert table.ledger.state.characters["bry"].stress == 3


def test_a_topic_has_the_paragraphs_of_the_modules_that_are_on():
    def position(without):
        rules = catalog.rules_for("blades", without=without)
        return " ".join(reference_of(rules, rules.wording(secrets=True)).topics["position"].rule)

    assert re.search(r"\bxp\b", position(())) and not re.search(r"\bxp\b", position(("advancement",)))


# The variants that are left must load together, and then the game is played without them.
PLAY_WHAT_IS_LEFT = """
import gc, json, sys
from pathlib import Path
gc.set_threshold(50_000)
from highdie import catalog
from highdie.engine.state import GM_SEAT
from highdie.table import Table
Table(variants=catalog.variants_of("blades"), given={"characters": {"ash": {}}}).view()
from tests.generated.browsing import browse
from tests.generated.session import Session
session = Session("blades", (), 0)
session.make({"move": "random_scoundrel"}, GM_SEAT)
if "random_crew" in session.ledger.rules.moves:
    session.make({"move": "random_crew"}, GM_SEAT)
for _ in range(int(sys.argv[1])):
    session.turn()
from tests.exchange.round_trips import check_round_trips
check_round_trips(sys.stdin.read())
drawn = browse(Path(sys.argv[2]), sys.argv[3], int(sys.argv[1]) // 3)
print(json.dumps([session.made.total(), list(catalog.modules_of("blades")), [key for key in drawn if drawn[key]]]))
"""


@pytest.fixture(scope="module")
def copied(tmp_path_factory):
    return shutil.copytree(Path(highdie.__file__).parent, tmp_path_factory.mktemp("source") / "highdie")


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    return str(tmp_path_factory.mktemp("compiled"))


@pytest.fixture(scope="module")
def bundle():
    return json.dumps(json.loads(bundle_from_whole_game()))


def check_reach(drawn):
    for seat in SEATS:
        assert {place for id, place, *_ in drawn if id == seat.id} >= SEEN_BY_ALL | (
            SEEN_BY_GM if seat.is_gm else set()
        )


@pytest.mark.parametrize(
    ("variants", "without"), [((), MODULES), (("code-black",), ("crew", "downtime", "harm"))], ids=["all", "code-black"]
)
def test_every_page_is_drawn_with_modules_off(variants, without, compiled, tmp_path):
    drawn = browse(tmp_path, compiled, TURNS // 3, variants, without)
    check_reach([key for key in drawn if drawn[key]])


@pytest.mark.parametrize("module", MODULES)
def test_the_game_runs_with_a_modules_folder_deleted(module, copied, compiled, bundle, tmp_path):
    folders = [copied / "games" / "blades" / "modules" / id for id in needing([module])]
    paths = os.pathsep.join(map(str, (copied.parent, Path(__file__).parents[2])))
    for folder in folders:
        folder.rename(tmp_path / folder.name)
    try:
        command = [sys.executable, "-c", PLAY_WHAT_IS_LEFT, str(TURNS), str(tmp_path), compiled]
        env = os.environ | {"PYTHONPATH": paths}
        ran = subprocess.run(command, input=bundle, env=env, capture_output=True, text=True, timeout=300)
    finally:
        for folder in folders:
            (tmp_path / folder.name).rename(folder)
    assert ran.returncode == 0, ran.stderr
    made, left, drawn = json.loads(ran.stdout)
    check_reach(drawn)
    assert made > TURNS // 10 and set(left) == set(MODULES) - needing([module])
