"""Does the arithmetic of dice, in integer weights."""

import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations_with_replacement
from math import comb, factorial, gcd, prod

from highdie.engine.distribution import Distribution

Die = tuple[tuple[int, int], ...]
"""A die is its faces with their weights, rising and in lowest terms, so that dice that are alike are equal."""
Throws = list[tuple[tuple[int, ...], int]]

WAVES = 48


def die_of(weighted: Iterable[tuple[int, int]]) -> Die:
    weights = Distribution(weighted).weights
    common = gcd(*weights.values())
    return tuple((face, weights[face] // common) for face in sorted(weights))


def fair(sides: int) -> Die:
    return tuple((face, 1) for face in range(1, sides + 1))


def weight_of(die: Die, matches: Callable[[int], bool] = lambda _: True) -> int:
    return sum(weight for face, weight in die if matches(face))


def mapped(die: Die, change: Callable[[int], int]) -> Die:
    return die_of((change(face), weight) for face, weight in die)


def total(dice: Iterable[Die]) -> Die:
    so_far = Distribution([(0, 1)])
    for die in dice:
        so_far = so_far.combine(Distribution(die), operator.add)
    return die_of(so_far.weights.items())


def followed(die: Die, extra: Callable[[int], Die | None], unit: int) -> Die:
    """Gives each face plus the extra die that it earns, if any. Every extra die has the total weight `unit`."""
    return die_of((face + more, x * y) for face, x in die for more, y in extra(face) or ((0, unit),))


def exploded(die: Die, threshold: int, depth: int) -> Die:
    """Gives a die on which a face of `threshold` or more adds another roll, at most `depth` times."""

    def once_more(tail: Die, _: int) -> Die:
        return followed(die, lambda face: tail if face >= threshold else None, weight_of(tail))

    return reduce(once_more, range(depth), die)


def ranked_total(dice: Sequence[Die], skip: int, take: int) -> Die:
    """Gives the total of `take` dice after the `skip` highest.

    Faces are dealt from the top until enough dice have one.
    """
    below = len(dice) - skip - take
    if not take or not (skip or below):
        return total(dice[:take])
    if below < skip:
        flipped = {die: mapped(die, operator.neg) for die in set(dice)}
        return mapped(ranked_total([flipped[die] for die in dice], below, take), operator.neg)
    kinds = Counter(dice)
    weights = [dict(die) for die in kinds]
    lower = [weight_of(die) for die in kinds]
    waiting = {tuple(kinds.values()): {0: 1}}
    done = Counter[int]()
    for face in sorted({face for die in kinds for face, _ in die}, reverse=True):
        here = [each.get(face, 0) for each in weights]
        so_far, lower = lower, list(map(operator.sub, lower, here))
        following = defaultdict[tuple[int, ...], dict[int, int]](dict)
        for left, sums in waiting.items():
            dealt = len(dice) - sum(left)
            finishing = prod(map(pow, so_far, left))
            for rest, ways in _deals(left, here, skip + take - dealt - 1):
                if unfinished := ways * prod(map(pow, lower, rest)):
                    finishing -= unfinished
                    gain = face * max(0, len(dice) - sum(rest) - max(dealt, skip))
                    after = following[rest]
                    for value, weight in sums.items():
                        after[value + gain] = after.get(value + gain, 0) + weight * ways
            for value, weight in sums.items():
                done[value + face * (skip + take - max(dealt, skip))] += weight * finishing
        waiting = following
    return die_of(done.items())


def _deals(left: Sequence[int], weights: Sequence[int], most: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Gives each way for at most `most` dice to show one face: how many of each kind remain, and its weight."""
    if not left:
        yield (), 1
        return
    for shown in range(min(left[0], most) + 1 if weights[0] else 1):
        for rest, ways in _deals(left[1:], weights[1:], most - shown):
            yield (left[0] - shown, *rest), ways * comb(left[0], shown) * weights[0] ** shown


def successes(count: int, sides: int, mode: str) -> Die:
    """Gives the number of successes in a pool.

    Only a cancelling 1 ties the dice together. In the other modes each die's chain is worked out alone.
    """
    chains = [_waves(count, sides, mode)] if mode == "ones_cancel" else [_waves(1, sides, mode)] * count
    return mapped(total(chains), lambda score: max(0, score))


def _waves(count: int, sides: int, mode: str) -> Die:
    odd = (sides + 1) // 2
    penalties = {"ones_remove": [(1, 1)], "implode": [(1, odd), (0, sides - odd)]}.get(mode, [(0, 1)])
    spared = [(0, sum(weight for _, weight in penalties))]
    die = Distribution(
        ((int(face == sides), (face % 2 == 0 or face == sides) - cost, face == 1 and mode == "ones_cancel"), weight)
        for face in range(1, sides + 1)
        for cost, weight in (penalties if face == 1 else spared)
    )
    unit = sum(die.weights.values())
    thrown, waves = Distribution([((0, 0, False), 1)]), []
    for live in range(count + 1):
        # Dice that are not thrown still multiply the weights, so that every size of wave has one denominator.
        ends = thrown.map(lambda wave: (0 if wave[2] else wave[0], wave[1]))
        waves.append([(end, weight * unit ** (count - live)) for end, weight in ends.weights.items()])
        thrown = thrown.combine(die, lambda a, b: (a[0] + b[0], a[1] + b[1], a[2] or b[2]))
    states = Distribution([((count, 0), 1)])
    for _ in range(WAVES):
        states = Distribution(
            ((new, score + gain), x * y)
            for (live, score), x in states.weights.items()
            for (new, gain), y in waves[live]
        )
    return die_of((score, weight) for (_, score), weight in states.weights.items())


def count_throws(groups: Iterable[tuple[Die, int]]) -> int:
    return prod(comb(len(die) + count - 1, count) for die, count in groups)


def throws(groups: Iterable[tuple[Die, int]]) -> Throws:
    """Gives every way for groups of like dice to fall, taking each group's faces in rising order only."""
    found: Throws = [((), 1)]
    for die, count in groups:
        weights = dict(die)
        group = []
        for faces in combinations_with_replacement(weights, count):
            orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
            group.append((faces, orders * prod(map(weights.__getitem__, faces))))
        found = [(first + faces, x * y) for first, x in found for faces, y in group]
    return found
