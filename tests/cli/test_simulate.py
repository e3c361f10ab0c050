import csv
import os
import pty
import signal
import subprocess
import sys

import pytest

QUICK = ("--runs", 2, "--rounds", 2, "--seed", 1, "--workers", 1)
PACK = "{id: rich, name: Rich pickings, version: 1.0.0, credit: Us, licence: MIT, numbers: {crew_coin_boxes: 30}}"


def test_it_reports_each_milestone_and_path(highdie):
    out = highdie("simulate", *QUICK).out
    for words in ("2 runs, seed 1", "First trauma", "First retirement", "Tier I", "Wanted level 4", "Heat", "Score 2"):
        assert words in out


def test_json_and_csv_hold_the_same_numbers(highdie):
    heat = highdie("simulate", *QUICK, "--json").json["setups"][0]["paths"]["heat"]["by_round"]
    rows = csv.DictReader(highdie("simulate", *QUICK, "--csv").out.splitlines())
    listed = [row for row in rows if (row["measure"], row["statistic"]) == ("heat", "by_round")]
    assert [{key: float(row[key]) for key in ("value", "low", "high")} for row in listed] == heat
    assert len(heat) == 2


def test_a_setup_names_the_game(highdie, tmp_path):
    (tmp_path / "grim.yaml").write_text("game: black-light\ngm:\n")
    found = highdie("simulate", tmp_path / "grim.yaml", *QUICK, "--json").json
    assert (found["game"], found["setups"][0]["name"]) == ("black-light", "grim")


@pytest.mark.parametrize(
    ("compared", "names"),
    [
        ("stress_boxes=7-9", ["stress_boxes=7", "stress_boxes=8", "stress_boxes=9"]),
        ("players.armor=false", ["Blades in the Dark", "players.armor=false"]),
    ],
)
def test_a_number_is_compared_over_its_values(highdie, compared, names):
    found = highdie("simulate", *QUICK, "--compare", compared, "--json").json
    assert [each["name"] for each in found["setups"]] == names
    assert {each["setup"] for each in found["differences"]} == set(names[1:])


@pytest.mark.parametrize(
    ("compared", "warned"),
    [
        (["stress_boxes=9"], "stress_boxes=9"),
        (["players.armor=true"], "players.armor=true"),
        (["stress_boxes=8-9", "players.armor=false"], "stress_boxes=9"),
        (["stress_boxes=8-9"], ""),
        (["stress_boxes=8"], ""),
    ],
)
def test_a_setup_that_is_compared_with_itself_is_pointed_out(highdie, compared, warned):
    compare = [word for each in compared for word in ("--compare", each)]
    status, _, err = highdie("simulate", "--runs", "1", "--rounds", "1", "--workers", "1", *compare)
    assert (status, err.partition(" ")[0], err.count("compared with itself")) == (0, warned, bool(warned))


def test_a_pack_is_compared_with_the_game_as_it_comes(highdie, tmp_path):
    (tmp_path / "rich.yaml").write_text(PACK)
    (tmp_path / "setup.yaml").write_text("gm: {coin: [30], goal_segments: 2}")
    plain, rich = highdie(
        "simulate", tmp_path / "setup.yaml", *QUICK, "--compare", tmp_path / "rich.yaml", "--json"
    ).json["setups"]
    assert rich["name"] == "Rich pickings"
    assert rich["paths"]["coin"]["average"]["value"] > 20 >= plain["paths"]["coin"]["average"]["value"]


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["--compare", "stress=7-12"], "Unknown number “stress”"),
        (["--compare", "stress_boxes=12-7"], "Did you mean “7-12”?"),
        (["--compare", "stress_boxes=1-900"], "from 1 to 24 setups"),
        (["--compare", "stress_boxes=many"], "not “many”"),
        (["--compare", "stress_boxes"], "There is no file “stress_boxes”"),
        (["--game", "blade"], "Did you mean “blades”?"),
        (["nowhere.yaml"], "nowhere.yaml: No such file"),
        (["--variant", "code-blak"], "Did you mean “code-black”?"),
        (["--pack", "nowhere.yaml"], "nowhere.yaml: No such file"),
        (["--compare", "starting_dots=40", "--runs", "1", "--workers", "1"], "cannot play these rules"),
        (["--runs", "0"], "--runs"),
    ],
)
def test_bad_input_gets_one_line(highdie, args, said):
    status, out, err = highdie("simulate", *args)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err


def test_it_shows_progress_and_ctrl_c_reports_the_runs_so_far():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "highdie", "simulate", "--runs", "999999", "--rounds", "10"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True) as process:
        try:
            shown = b""
            while b" 4/999999" not in shown:
                shown += os.read(screen, 1000)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        out = process.communicate(timeout=60)[0]
    shown += os.read(screen, 100_000)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130, shown
    assert b"First trauma" in out
    assert b"Stopped after" in shown
    assert b"Traceback" not in shown
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_a_change_that_no_run_met_is_called_never_used(highdie):
    out = highdie("simulate", *QUICK, "--compare", "learning_segments=4").out
    assert "learning_segments=4: never used." in out
    assert "noise" not in out


def test_a_variant_and_a_pack_reach_every_setup(highdie, tmp_path):
    (tmp_path / "rich.yaml").write_text(PACK.replace("numbers: {", "numbers: {learning_segments: 3, "))
    added = ("--variant", "code-black", "--pack", tmp_path / "rich.yaml")
    first, second = highdie("simulate", *QUICK, *added, "--compare", "players.reserve=1", "--json").json["setups"]
    assert "hunted" in first["milestones"] and "hunted" in second["milestones"]
    assert "learning_segments" in first["never_used"] and second["never_used"] == []
