from collections import Counter
from itertools import product

import pytest

from highdie.games.black_light.dice import LightAndBlack, PoolReading, TableRoll


def every_throw(roll):
    hands = roll.hands()
    for throw in product(*(product(range(1, 7), repeat=count) for count in hands.values())):
        yield dict(zip(hands, throw, strict=True))


POOLS = [LightAndBlack(light, black) for light in range(6) for black in range(6 - light)]


@pytest.mark.parametrize("roll", [*POOLS, TableRoll()], ids=lambda roll: str(roll.hands()))
def test_readings_match_brute_force(roll):
    assert roll.readings().weights == Counter(map(roll.read, every_throw(roll)))


def test_a_huge_pool_counts_every_throw():
    assert sum(LightAndBlack(400, 600).readings().weights.values()) == 6**1000


@pytest.mark.parametrize(
    ("light", "black", "reading", "decisive"),
    [
        ((5, 1), (5,), PoolReading(5, True, False), {"black": 5}),
        ((6,), (5, 1), PoolReading(6, False, True), {"light": 6}),
        ((), (1,), PoolReading(1, True, True), {"black": 1}),
    ],
)
def test_black_wins_ties_and_only_its_ones_count(light, black, reading, decisive):
    roll, faces = LightAndBlack(len(light), len(black)), {"light": light, "black": black}
    assert (roll.read(faces), roll.decisive(faces)) == (reading, decisive)
