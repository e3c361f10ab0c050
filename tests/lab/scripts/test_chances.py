import pytest

from highdie.lab.scripts import run_script

pytest.importorskip("starlark")
CHANCES = ["six", "1 - (1 - six) * (1 - six)", "0.5 * six", 'prob_table([("a", 0.25), ("b", six)])', "d6"]
OTHERS = ["mean", "mean - six", "mean * mean", "six * 3", "1", "0.3", 'prob_table([("a", mean)])', "six - 1"]


def test_only_what_is_known_to_be_a_chance_is_shown_as_one():
    start = "six = d6.pmf(6)\nmean = die_faces([0] * 4 + [1] * 3).mean()\n"
    report = run_script(start + "".join(f"output({each})\n" for each in (*CHANCES, *OTHERS)))
    assert [each.chances for each in report.outputs] == [True] * len(CHANCES) + [False] * len(OTHERS)
