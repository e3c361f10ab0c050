from fractions import Fraction
from itertools import product

import pytest

from tests.engine.test_pools import by_the_book, shares, throws

ORDER = ["bad", "partial", "full", "critical"]


@pytest.mark.parametrize("pools", [[2], [1, 2], [0, 1, 2, 1]])
def test_a_groups_odds_are_those_of_every_throw(highdie, pools):
    alone = [[by_the_book(dice, faces)[1] for faces in throws(dice)] for dice in pools]
    expected = shares((max(bands, key=ORDER.index), bands.count("bad")) for bands in product(*alone))
    rows = highdie("odds", "group", ",".join(map(str, pools)), "--json").json
    assert {(row["band"], row["failures"]): Fraction(row["p"]) for row in rows} == expected


def test_a_group_is_charted(highdie):
    rows = [line.split() for line in highdie("odds", "group", "1,2").out.splitlines()]
    assert ["Bad", "outcome,", "2", "failures", "12.50%", "████", "1/8"] in rows


def test_a_group_of_huge_pools_prints_more_digits_than_python_would(highdie):
    rows = highdie("odds", "group", ",".join(["1000"] * 8), "--json").json
    assert max(len(row["p"].split("/")[1]) for row in rows) > 4300
    assert sum(Fraction(row["p"]) for row in rows) == 1


@pytest.mark.parametrize(("pools", "words"), [("1,,2", "number of dice"), ("1," * 50 + "1", "at most 50")])
def test_a_bad_group_is_refused(highdie, pools, words):
    ran = highdie("odds", "group", pools)
    assert ran.status == 2
    assert words in ran.err
