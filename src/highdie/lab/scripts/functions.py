"""Holds the language's functions. The host serves the rest: `output`, and those that call a script's own function."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import reduce

from highdie.engine import limits
from highdie.engine.errors import unknown
from highdie.engine.words import msg
from highdie.lab.scripts import weights
from highdie.lab.scripts.values import DicePool, DieRoll, IntBand, Outcomes, ProbTable, Scale, Spec, within

MODES = ("baseline", "ones_cancel", "ones_remove", "implode")
DEPTH = 1_000
Rows = list[tuple[str, int | Fraction]]


def d(sides: int) -> DieRoll:
    return DieRoll(weights.fair(within("sides", sides, 1, limits.NUMBER)))


def die_faces(faces: list[int]) -> DieRoll:
    return DieRoll(weights.die_of((face, 1) for face in faces))


def dice_pool(count: int, sides: int) -> DicePool:
    return DicePool((d(sides).die,) * within("count", count, 1, limits.LAB_DICE))


def sum(value: DieRoll | DicePool) -> DieRoll:
    return value.sum() if isinstance(value, DicePool) else value


def drop_lowest(count: int, sides: int, drop: int) -> DieRoll:
    return keep_highest(count, sides, max(1, count - within("drop", drop, 0)))


def drop_highest(count: int, sides: int, drop: int) -> DieRoll:
    return keep_lowest(count, sides, max(1, count - within("drop", drop, 0)))


def keep_highest(count: int, sides: int, keep: int) -> DieRoll:
    return DieRoll(weights.ranked_total(dice_pool(count, sides).dice, 0, min(count, within("keep", keep, 0))))


def keep_lowest(count: int, sides: int, keep: int) -> DieRoll:
    kept = min(count, within("keep", keep, 0))
    return DieRoll(weights.ranked_total(dice_pool(count, sides).dice, count - kept, kept))


def shift(dist: DieRoll, delta: int) -> DieRoll:
    return DieRoll(weights.mapped(dist.die, lambda face: face + delta))


def explode(dist: DieRoll, max_depth: int = 2) -> DieRoll:
    top, _ = dist.die[-1]
    return DieRoll(weights.exploded(dist.die, top, within("max_depth", max_depth, 0, DEPTH)))


def open_ended_d100(max_chain: int = 8) -> DieRoll:
    die = weights.fair(100)
    up = weights.exploded(die, 96, within("max_chain", max_chain, 0, DEPTH))
    down = weights.mapped(up, operator.neg)
    return DieRoll(weights.followed(die, lambda n: up if n >= 96 else down if n <= 5 else None, weights.weight_of(up)))


def success_pool(count: int, sides: int, mode: str = "baseline") -> DieRoll:
    if mode not in MODES:
        raise unknown(msg("mode"), mode, MODES)
    within("count", count, 0, limits.LAB_DICE)
    return DieRoll(weights.successes(count, within("sides", sides, 1, limits.NUMBER), mode))


def through(lo: int, hi: int) -> IntBand:
    return IntBand(lo, within("hi", hi, lo))


def at_least(lo: int) -> IntBand:
    return IntBand(lo, None)


def at_most(hi: int) -> IntBand:
    return IntBand(None, hi)


def count(pool: DicePool, spec: Spec) -> DieRoll:
    return pool.count(spec)


def order_stat(pool: DicePool, k: int) -> DieRoll:
    return pool.order_stat(k)


def middle_of(pool: DicePool, keep: int) -> DieRoll:
    return pool.middle_of(keep)


def scale(labels: list[str] | None = None) -> Scale:
    """Starts a scale of outcomes. Older scripts give all the labels at once, and leave the bands to `bucket`."""
    return reduce(Scale.step, labels or (), Scale())


def bucket(dist: DieRoll, scale: Scale, *spec: Spec) -> Outcomes:
    return dist.bucket(scale, *spec)


def prob_table(rows: Rows) -> ProbTable:
    return ProbTable(tuple((label, Fraction(chance)) for label, chance in rows))


FUNCTIONS: dict[str, Callable[..., object]] = {
    name: function for name, function in globals().items() if getattr(function, "__module__", None) == __name__
}
