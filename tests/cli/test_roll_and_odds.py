from fractions import Fraction

import pytest

from highdie.cli.output import percent
from tests.engine.test_pools import by_the_book, shares, throws


def exact(odds):
    return {str(value): str(chance) for value, chance in odds.items()}


@pytest.mark.parametrize(
    ("dice", "faces", "expected"),
    [
        ("3", "6,6,2", {"dice": 3, "faces": [6, 6, 2], "highest": 6, "band": "critical"}),
        ("2d", "4 1", {"dice": 2, "faces": [4, 1], "highest": 4, "band": "partial"}),
        ("0", "6,6", {"dice": 0, "faces": [6, 6], "highest": 6, "band": "full"}),
        ("-2", "5,3", {"dice": 0, "faces": [5, 3], "highest": 3, "band": "bad"}),
    ],
)
def test_roll_reads_real_dice(highdie, dice, faces, expected):
    assert highdie("roll", dice, "--faces", faces, "--json").json == expected


def test_roll_speaks_to_a_person_and_repeats_with_a_seed(highdie):
    assert highdie("roll", 2, "--faces", "5,1") == (0, "2d: 5 1. Partial success.\n", "")
    assert highdie("roll", 30, "--seed", 0) == highdie("roll", 30, "--seed", 0) != highdie("roll", 30, "--seed", 1)


@pytest.mark.parametrize("dice", range(6))
def test_odds_are_those_of_every_throw(highdie, dice):
    read = [by_the_book(dice, faces) for faces in throws(dice)]
    bands = {"critical": 0} | shares(band for _, band in read)
    costs = shares(-1 if band == "critical" else 6 - die for die, band in read)
    assert highdie("odds", "action", dice, "--json").json == {str(dice): exact(bands)}
    assert highdie("odds", "resist", dice, "--json").json == {str(dice): exact(costs)}


@pytest.mark.parametrize(
    ("args", "pools"),
    [
        ([], range(8)),
        (["action"], range(8)),
        (["2-4"], [2, 3, 4]),
        (["resist", "0d-1d,6"], [0, 1, 6]),
        (["action", "-1"], [0]),
    ],
)
def test_odds_take_a_pool_a_range_or_a_list(highdie, args, pools):
    assert list(highdie("odds", "--json", *args).json) == [str(dice) for dice in pools]


def test_bare_odds_chart_each_pool_with_percentages_bars_and_fractions(highdie):
    charts = highdie("odds").out.split("\n\n")
    assert [chart.split()[0] for chart in charts] == [f"{dice}d" for dice in range(8)]
    assert charts[1].splitlines()[1].split() == ["Bad", "outcome", "50.00%", "█" * 15, "1/2"]


def test_a_thousand_dice_print_in_full(highdie):
    assert highdie("odds", 1000, "--json").json["1000"]["bad"] == f"1/{2**1000}"


def test_a_percentage_never_rounds_to_a_false_certainty():
    chances = [Fraction(0), Fraction(1, 10**6), Fraction(1, 32), 1 - Fraction(1, 10**6), Fraction(1)]
    assert list(map(percent, chances)) == ["0.00%", "<0.01%", "3.13%", ">99.99%", "100.00%"]


def test_the_dice_alone_give_what_the_action_move_does(highdie):
    assert highdie("odds").out == highdie("odds", "action").out
    assert highdie("odds", "0-12", "--json").json == highdie("odds", "action", "0-12", "--json").json
