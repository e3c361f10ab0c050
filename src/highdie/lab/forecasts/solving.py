"""Solves a chain exactly, loops included, by removing its states one at a time.

It works in whole numbers: a state's chances share one denominator, and no fraction is made until the end.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from highdie.lab.forecasts.chain import Chain, Row, Target
from highdie.lab.stopping import check_cancelled

WORK = 1_000_000
"""This is the most multiplications of short numbers that a solution may take. Longer ones count for more."""

_TURNS, _NEVER = -1, -2
"""These are a flow's keys for the mean number of turns on the way, and for the chance of a loop with no way out."""

Flow = tuple[Row, int]
"""A flow is a row of weights, and what they are out of."""


class Solution(NamedTuple):
    endings: dict[str, Fraction]
    mean: Fraction | None
    """The mean number of turns is None if play may go on for ever."""


class TooTangled(Exception):
    """The loops take more than `WORK` to solve."""


class Solver:
    """Removes states from flows, and counts the work."""

    def __init__(self) -> None:
        self._work = 0

    def eliminate(self, flows: Sequence[Flow], order: Iterable[int]) -> dict[Target, Flow]:
        """Gives each state's flow to the endings and to the states that come after it in `order`."""
        removed: dict[Target, Flow] = {}
        for state in order:
            check_cancelled()
            weights, total = self.through(flows[state], removed)
            if state in weights:
                total -= weights[state]
                weights = {to: weight for to, weight in weights.items() if to != state}
            removed[state] = (weights, total) if total else ({_NEVER: 1}, 1)
        return removed

    def through(self, flow: Flow, removed: Mapping[Target, Flow]) -> Flow:
        """Gives a flow that goes on through each removed state."""
        weights, total = flow
        while passed := [to for to in weights if to in removed]:
            common = lcm(*[removed[to][1] for to in passed])
            after = {to: weight * common for to, weight in weights.items() if to not in removed}
            for state in passed:
                onward, whole = removed[state]
                scale = weights[state] * (common // whole)
                for to, weight in onward.items():
                    after[to] = after.get(to, 0) + weight * scale
            shared = gcd(total * common, *after.values())
            weights, total = {to: weight // shared for to, weight in after.items()}, total * common // shared
            self._work += len(passed) * len(after) * (1 + total.bit_length() // 1024) ** 2
            if self._work > WORK:
                raise TooTangled
        return weights, total


def solve(chain: Chain) -> Solution | None:
    """Solves the chain, or gives None if the loops are too tangled to solve within `WORK`."""
    flows = [({**row, _TURNS: total}, total) for row in chain.rows for total in [sum(row.values())]]
    solver = Solver()
    try:
        removed = solver.eliminate(flows, last_first(chain.opening, chain.rows))
        weights, total = solver.through((chain.opening, sum(chain.opening.values())), removed)
    except TooTangled:
        return None
    endings = {to: Fraction(weight, total) for to, weight in weights.items() if isinstance(to, str)}
    return Solution(endings, None if _NEVER in weights else Fraction(weights.get(_TURNS, 0), total))


def last_first(opening: Iterable[Target], onward: Sequence[Iterable[Target]]) -> list[int]:
    """Orders the states so that each comes after those that it leads to, loops aside, which keeps the rows short."""
    order: list[int] = []
    seen: set[int] = set()
    path = [(-1, iter(opening))]
    while path:
        for to in path[-1][1]:
            if isinstance(to, int) and to not in seen:
                seen.add(to)
                path.append((to, iter(onward[to])))
                break
        else:
            order.append(path.pop()[0])
    return order[:-1]
