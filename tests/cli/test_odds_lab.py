import csv
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

import pytest

from highdie import catalog
from highdie.cli.odds import odds
from highdie.engine.questions import Course, Ending, forecast, setting
from highdie.engine.words import msg
from tests.lab.test_best_play import pushing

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


def test_best_play_gives_its_chance_beside_never_pushing_and_its_policy(highdie):
    race = ("--dice", 2, "--progress", 8, "--danger", 6)
    found, choices = highdie("odds", "best-play", *race, "--stress", 0, "--json").json, pushing(2, 8, 6)
    assert Fraction(found["chance"]) == max(choices(0, 0, 0).values())
    assert found["never_pushing"] == highdie("odds", "race", *race, "--json").json["progress"]
    assert found["policy"][0] == {"progress": 0, "danger": 0, "stress": 0} | {
        "choice": max(choices(0, 0, 0), key=choices(0, 0, 0).get),
        "chance": found["chance"],
    }
    rows = list(csv.DictReader(highdie("odds", "best-play", *race, "--csv").out.lstrip("\ufeff").splitlines()))
    assert [each["choice"] for each in rows] == [each["choice"] for each in found["policy"]]
    assert "Stress 8: Just roll." in highdie("odds", "best-play", *race).out


def test_every_kind_takes_a_variant_and_a_pack(highdie):
    for name in odds.list_commands(None):
        flags = {flag for each in odds.get_command(None, name).params for flag in each.opts}
        assert {"--variant", "--pack"} <= flags, name


def test_a_pack_changes_the_odds_of_each_sort_of_kind(highdie, tmp_path):
    pack = tmp_path / "easy.yaml"
    pack.write_text("{id: easy, name: Easy, version: 1.0.0, credit: A test., licence: MIT, numbers: {partial_face: 2}}")
    for kind in ((), ("pool",), ("action",)):
        assert highdie("odds", *kind, 1, "--pack", pack, "--json").json["1"]["bad"] == "1/6"
    assert highdie("odds", "fill", "--dice", 1, "--segments", 2, "--pack", pack, "--json").json["1"] == "5/6"
    fortune = highdie("odds", "move", "fortune", "dice=1", "--of", "result.band", "--pack", pack, "--json")
    assert fortune.json["result.band"]["bad"] == "1/6"
    assert highdie("odds", "resist", 1, "--pack", "far-haul", "--json").json["1"]["0"] == "1/6"
    assert "nowhere.yaml" in highdie("odds", "race", "--pack", tmp_path / "nowhere.yaml").err
