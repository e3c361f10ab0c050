import os
import subprocess
import sys
from pathlib import Path

import pytest

from highdie.cli import COMMANDS, odds
from highdie.cli.odds.pools import pool_commands

HIGHDIE = [sys.executable, "-m", "highdie"]
MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "commands.md"


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("rol 3", "Did you mean “roll”"),
        ("odds resits", "Did you mean “resist”"),
        ("roll 3 --facs 1", "--faces"),
        ("roll", "DICE"),
        ("roll three", "number of dice"),
        ("roll 1001", "at most 1000"),
        ("roll 2 --faces 7,1", "1 to 6, not 7"),
        ("roll 3 --faces 6,6", "3 faces, not 2"),
        ("roll 1 --faces six", "Faces are numbers"),
        ("roll 1 --faces ,", "1 face, not 0"),
        ("roll 1 --seed x", "--seed"),
        ("odds action 7-0", "Did you mean “0-7”"),
        ("odds action 0-99999999999", "at most 1000"),
        ("odds action 1.5", "number of dice"),
        ("check", "FILE_OR_FOLDER"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(highdie, args, words):
    status, out, err = highdie(*args.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


KINDS = [*pool_commands(), *odds.KINDS]


def test_every_command_is_in_the_manual():
    manual = MANUAL.read_text(encoding="utf-8")
    assert [name for name in [*COMMANDS, *(f"odds {kind}" for kind in KINDS)] if f"highdie {name}" not in manual] == []


def test_help_lists_each_kind_of_odds(highdie):
    status, out, _ = highdie("odds", "--help")
    assert (status, [kind for kind in KINDS if kind not in out]) == (0, [])


def test_odds_print_in_plain_ascii_and_load_no_server():
    env = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"}
    ran = subprocess.run([*HIGHDIE, "odds", "1"], env=env, capture_output=True, text=True, check=True)
    assert "50.00%  " + "#" * 15 in ran.stdout
    assert "msgspec" in ran.stderr
    assert [name for name in ("litestar", "sqlalchemy", "uvicorn") if name in ran.stderr] == []


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*HIGHDIE, "odds"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert ran.stderr == b""
