import csv
import re
import sys
from pathlib import Path

import pytest

pytest.importorskip("starlark")
MANUAL = Path(__file__).parents[2] / "docs" / "design" / "dice-scripts.md"
ACTION = """↗Band = scale().step("bad", ..3).step("partial", 4..5).step("full", 6..6).step("critical", 7..)
def best(dice):
    return 7 if len([die for die in dice if die == 6]) > 1 else max(dice)
output("0", bucket(2d6kl1, Band))
for size in range(1, 13):
    output(str(size), pool_map(dice_pool(size, 6), best).bucket(Band))
"""


@pytest.fixture
def run(highdie, tmp_path):
    def run(script, *options):
        file = tmp_path / "mine.dice"
        file.write_bytes(script if isinstance(script, bytes) else script.encode())
        return highdie("run", file, *options)

    return run


def test_an_action_roll_script_agrees_with_the_engine_up_to_twelve_dice(run, highdie):
    assert run(ACTION, "--json").json == highdie("odds", "action", "0-12", "--json").json


def test_json_keys_a_roll_by_its_totals(run):
    found = run('output("r", d2 - 2)\noutput(0.25)\noutput("t", prob_table([("a", 1 / 3)]))', "--json").json
    assert found == {"r": {"-1": "1/2", "0": "1/2"}, "output_1": "1/4", "t": {"a": "1/3"}}


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(run):
    out = run('output("=1+1", d1 - 2)\noutput("é, b", prob_table([("@x", 0.25), (" -y", 1)]))', "--csv").out
    assert list(csv.reader(out.splitlines())) == [
        ["output", "outcome", "probability", "numerator", "denominator"],
        ["'=1+1", "-1", "1.0", "1", "1"],
        ["é, b", "'@x", "0.25", "1", "4"],
        ["é, b", "' -y", "1.0", "1", "1"],
    ]


def test_tables_show_the_mean_bounded_bars_and_no_control_characters(run):
    out = run('output("a\\x07{b}", d2)\noutput(1000)\n1 + 1').out
    assert out.startswith("return: 2\na\\x07{b} (mean 1.500)\n")
    assert [line.count("█") for line in out.splitlines() if "%" in line] == [15, 15]
    assert out.endswith("output_1\n  1000\n")


def test_the_manual_runs_and_prints_what_it_shows(highdie):
    shown = re.findall(r"```console\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert highdie("run", MANUAL).out.split() == "".join(shown).split()


@pytest.mark.parametrize(
    ("script", "options", "words"),
    [
        ("x = 1\noutput(2d6 + y)", [], "mine.dice:2:14: Variable `y` not found"),
        ("output(d6)".encode("utf-16"), [], "save it as UTF-8"),
        pytest.param("#" * 1_000_001, [], "at most 1 MB", id="large"),
        ("", ["--json", "--csv"], "Choose one"),
    ],
)
def test_a_bad_script_gets_one_line_and_status_2(run, script, options, words):
    status, out, err = run(script, *options)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_script_with_no_output_says_so(run):
    ran = run("", "--json")
    assert (ran.json, "shows nothing" in ran.err) == ({}, True)


def test_a_missing_interpreter_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "starlark", None)
    status, _, err = run("output(d6)")
    assert (status, "starlark-pyo3" in err) == (2, True)
