"""A threat roll's odds are those of every throw, counted one by one."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from highdie import Table
from highdie.engine.pools import Die
from highdie.games.deep_cuts.threat_roll.dice import ThreatPool


def shares(counted):
    return {each: Fraction(n, counted.total()) for each, n in counted.items()}


@pytest.mark.parametrize("die", [Die(), Die(8, 4, 7), Die(4, 4, 4), Die(3, 1, 3)], ids=str)
@pytest.mark.parametrize(("dice", "threats"), [(0, 1), (0, 2), (0, 3), (1, 1), (1, 3), (2, 2), (3, 2), (4, 1)])
def test_the_readings_are_those_of_every_throw(dice, threats, die):
    pool = ThreatPool(dice, threats, die)
    throws = product(range(1, die.sides + 1), repeat=pool.hands()[""])
    assert pool.readings().fractions() == shares(Counter(pool.read({"": each}) for each in throws))


@pytest.mark.parametrize("position", ["risky", "desperate"])
@pytest.mark.parametrize(("dice", "threats"), [(0, 1), (0, 3), (1, 2), (2, 3), (4, 1)])
def test_the_moves_odds_are_those_of_the_rule_as_it_is_written(dice, threats, position):
    outcomes, edge = Counter(), Counter()
    for throw in product(range(1, 7), repeat=(dice or 2) + threats - 1):
        faces = sorted(throw)[::-1] if dice else [min(throw[:2]), *sorted(throw[2:])[::-1]]
        middling = "reduced" if position == "risky" else "suffered"
        outcomes[tuple({6: "avoided", 5: middling, 4: middling}.get(face, "suffered") for face in faces[:threats])] += 1
        edge[max(0, faces.count(6) - 1)] += 1
    table = Table(variants=["threat-roll"], given={"characters": {"ash": {"actions": {"prowl": dice}}}})
    step = {"character": "ash", "action": "prowl", "position": position, "threats": [{}] * threats}
    odds = table.odds("threat_roll", of=["result.outcomes", "characters.ash.edge"], **step)
    assert odds == {"result.outcomes": shares(outcomes), "characters.ash.edge": shares(edge)}


def test_the_largest_pool_has_few_readings():
    assert len(ThreatPool(95, 6).readings().weights) < 130
