from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from highdie import Table
from highdie.engine.dice import ONE_HAND
from highdie.engine.distribution import Distribution
from highdie.engine.pools import Pool


def throws(dice):
    return list(product(range(1, 7), repeat=dice if dice > 0 else 2))


def by_the_book(dice, faces):
    """The die that counts, and the band."""
    die = max(faces) if dice > 0 else min(faces)
    if dice > 0 and faces.count(6) >= 2:
        return die, "critical"
    return die, {4: "partial", 5: "partial", 6: "full"}.get(die, "bad")


def shares(values):
    counts = Counter(values)
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}


@pytest.mark.parametrize("dice", range(-2, 7))
def test_a_pool_reads_every_throw_by_the_book_and_knows_how_often(dice):
    pool = Pool(dice)
    readings = [pool.read({ONE_HAND: faces}) for faces in throws(dice)]
    assert [(each.highest, each.band) for each in readings] == [by_the_book(dice, faces) for faces in throws(dice)]
    assert pool.readings().fractions() == shares(readings)


@pytest.mark.parametrize("dice", range(-1, 4))
@pytest.mark.parametrize(
    ("move", "params"),
    [
        ("action", {"character": "ash", "action": "hunt", "clock": "door", "push": ["effect"]}),
        ("resist", {"character": "ash", "attribute": "insight"}),
        ("fortune", {"dice": 0}),
    ],
)
def test_the_odds_of_a_move_are_those_of_playing_it_with_every_throw(move, params, dice):
    given = {"characters": {"ash": {"stress": 5}}, "clocks": {"door": {"size": 4}}}
    seen = []
    for faces in throws(dice):
        table = Table(given=given)
        band = table.play(move, **params, adjust=dice, faces=list(faces)).band
        assert band == by_the_book(dice, faces)[1]
        state = table.ledger.state
        seen.append((band, state.characters["ash"].stress, state.clocks["door"].filled))
    paths = ["result.band", "characters.ash.stress", "clocks.door.filled"]
    odds = Table(given=given).odds(move, of=paths, **params, adjust=dice)
    assert odds == {path: shares(each[at] for each in seen) for at, path in enumerate(paths)}


def test_a_thousand_dice_are_exact():
    odds = Table(lab=True).odds("fortune", of="result.band", dice=1000)["result.band"]
    assert odds["bad"] == Fraction(1, 2) ** 1000
    assert odds["full"] == 1000 * Fraction(1, 6) * Fraction(5, 6) ** 999
    assert sum(odds.values()) == 1


def test_thrown_dice_are_seeded_and_show_every_face_about_as_often():
    def faces(seed):
        table = Table(seed=seed, lab=True)
        table.play("fortune", dice=900)
        return table.log()[0]["faces"]

    assert faces(1) == faces(1) != faces(2)
    assert all(110 < Counter(faces(1))[face] < 190 for face in range(1, 7))


def test_a_distribution_adds_up_repeats_and_drops_the_impossible():
    assert Distribution([("a", 1), ("b", 0), ("c", 1), ("a", 2)]).fractions() == {
        "a": Fraction(3, 4),
        "c": Fraction(1, 4),
    }


def test_distributions_combine_as_independent_dice():
    die = Distribution((face, 1) for face in range(1, 7))
    three = die.combine(die, lambda a, b: a + b).combine(die, lambda a, b: a + b)
    assert three.fractions() == shares(map(sum, throws(3)))
    assert three.map(lambda total: total > 12).fractions() == shares(sum(faces) > 12 for faces in throws(3))
