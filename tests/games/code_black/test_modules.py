"""Code Black plays with any of Blades' modules turned off, or deleted."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import highdie
from highdie import Malformed, Table, catalog
from highdie.engine.state import GM_SEAT
from tests.games.drawing import draft_form, drawn
from tests.generated.session import GIVEN, Session
from tests.generated.steps import Steps

MODULES = list(catalog.modules_of("blades"))
MOVES = ["action"] * 6 + ["group_action", "cohort_roll", "protect", "accept", "resist", "withdraw", "armor"]
HUNTED = {"phase": "score", "score": {"alert": "hunted", "noticed": ["ash"]}, "characters": {"ash": {}, "bry": {}}}


def play_a_stealth_score(without):
    session = Session("blades", ("code-black",), 0, GIVEN | {"without": without})
    moves = session.ledger.rules.moves
    names = [name for name in MOVES if name in moves]
    names += sorted(name for name, move in moves.items() if ".code_black." in move.rule.__module__)
    if "crew" in session.table.view():
        session.attempt({"move": "set", "path": "crew.cohorts.spies", "value": {"types": ["skulks"]}}, GM_SEAT)
    for _ in range(60):
        if session.ledger.state.score.alert is None:
            session.make({"move": "set_phase", "phase": "score"}, GM_SEAT)
            session.make({"move": "switch_code_black", "active": True}, GM_SEAT)
        step = Steps(session.random, session.table, GM_SEAT).step(session.random.choice(names))
        session.attempt(step | {"anyway": session.random.random() < 0.6}, GM_SEAT)
    assert session.made["action"] and session.made.total() > 15


@pytest.mark.parametrize("without", [*([id] for id in MODULES), MODULES], ids=[*MODULES, "all"])
def test_a_random_stealth_score_does_without_a_module(without):
    play_a_stealth_score(without)


def test_a_random_stealth_score_does_with_every_modules_folder_deleted(tmp_path):
    source = shutil.copytree(Path(highdie.__file__).parent, tmp_path / "highdie")
    for id in MODULES:
        shutil.rmtree(source / "games" / "blades" / "modules" / id)
    program = "from tests.games.code_black.test_modules import *; assert not MODULES; play_a_stealth_score([])"
    paths = os.pathsep.join(map(str, (tmp_path, Path(__file__).parents[3])))
    ran = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr


def test_without_harm_an_attack_is_a_serious_complication():
    table = Table(variants=["code-black"], given=HUNTED | {"without": ["harm"]})
    table.play("hostiles_attack", character="ash")
    assert table.step({"move": "accept", "character": "ash"}) == {"kind": "complication", "level": 3}


def test_a_stored_cohort_is_no_target_once_cohorts_are_off():
    given = HUNTED | {"score": {"alert": "hunted"}, "crew": {"cohorts": {"rats": {}}}}
    table = Table(variants=["code-black"], given=given)
    table.play("cohort_roll", cohort="rats", faces=[1, 1])
    assert table.view()["score"]["targets"] == ["rats"]
    table.play("set", path="without", value=["cohorts"])
    assert table.view()["score"]["targets"] == []
    with pytest.raises(Malformed, match="rats"):
        table.play("hostiles_attack", character="rats")


def test_the_table_and_the_roll_are_drawn_without_harm_or_cohorts(server):
    gm = server.table(variants=["code-black"], given=HUNTED | {"without": ["harm", "cohorts"]})
    gm.move("action", character="ash", action="prowl", faces=[1, 1])
    assert "Give a serious complication" in drawn(gm, "table")
    draft = gm.request("POST", "/drafts", json={"move": "action", "character": "bry", "action": "hunt"}).json()["id"]
    assert "chance of being Noticed" in draft_form(gm, draft)
