import csv
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

import pytest

from highdie import catalog
from highdie.engine.questions import Course, Ending, forecast, setting
from highdie.engine.words import msg

RESIST = ("odds", "move", "resist", "character=ash", "attribute=prowess", "adjust=1")


def test_a_race_gives_which_clock_fills_first(highdie):
    found = highdie("odds", "race", "--dice", 2, "--progress", 8, "--danger", 6, "--json").json
    assert found.keys() == {"progress", "danger", "both"}
    assert Fraction(found["progress"]) + Fraction(found["both"]) == Fraction(70765, 186624)


def test_a_forecast_with_one_ending_gives_its_rolls_and_the_rest(highdie):
    found = highdie("odds", "fill", "--dice", 1, "--segments", 2, "--horizon", 3, "--json").json
    assert found == {"1": "1/2", "2": "1/4", "3": "1/8", "more": "1/8"}


def test_a_simulated_forecast_says_so(highdie):
    ran = highdie("odds", "race", "--states", 1, "--runs", 10, "--json")
    assert (ran.json["simulated_runs"], ran.err[:9]) == (10, "Simulated")


def test_a_move_alone_is_keyed_by_path(highdie):
    found = highdie(*RESIST, "characters.ash.stress=6", "--of", "result.trauma", "--json").json
    assert found == {"result.trauma": {"true": "1/2", "false": "1/2"}}


def test_two_setups_as_csv(highdie):
    rows = list(csv.DictReader(highdie(*RESIST, "--vs", "adjust=2", "--of", "result.stress", "--csv").out.splitlines()))
    worst = {row["setup"]: (row["numerator"], row["denominator"]) for row in rows if row["value"] == "5"}
    assert worst == {"A": ("1", "6"), "B": ("1", "36")}


def test_another_plugins_forecast_becomes_a_command(highdie, monkeypatch):
    @forecast(msg("Ticking"), msg("A clock ticks."))
    def race(play, by: Annotated[int, setting(msg("Ticks"), 1, 4)] = 1):
        return Course(
            turn=lambda _: {"move": "tick", "clock": "job", "by": by},
            stop=lambda play: "full" if play.state.clocks["job"].filled == 8 else None,
            endings={"full": Ending(msg("Full"))},
        )

    theirs = replace(catalog.game_named("black-light"), id="theirs", questions=(race,))
    monkeypatch.setitem(catalog.plugins(), "theirs", theirs)
    assert highdie("odds", "theirs-race", "--by", 3, "--json").json == {"3": "1"}


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("rase", "Did you mean “race”"),
        ("race --progress 25", "2<=x<=24"),
        ("race --character ash --dice 3", "--dice does not count with --character"),
        ("hunted --resist-dice 3", "--resist-dice counts only with --resist"),
        ("race --json --csv", "Choose one"),
        ("trauma --stress 10", "Stress runs from 0 to 9"),
        ("hunted --alert hiden", "Did you mean “hidden”"),
        ("move fortune --of result.bnad", "result.band"),
        ("move fortune --given nowhere.yaml", "nowhere.yaml"),
    ],
)
def test_bad_input_gets_one_line(highdie, args, words):
    status, out, err = highdie("odds", *args.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
