"""This module solves a chain exactly, loops included, by removing its states one at a time."""

from collections import defaultdict
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from highdie.lab.forecasts.chain import Chain, Row, Target

WORK = 300_000
"""The most multiplications of short fractions that a solution may take. Longer ones count for more."""


class _Extra(Enum):
    TURNS = "the mean number of turns on the way"
    NEVER = "the chance of a loop with no way out"


_Flow = dict[Target | _Extra, Fraction]


class Solution(NamedTuple):
    endings: dict[str, Fraction]
    mean: Fraction | None
    """None if play may go on for ever."""


def solve(chain: Chain) -> Solution | None:
    """Solves the chain, or gives None if the loops are too tangled to solve within `WORK`."""
    flows = [_flow(row, turns=1) for row in chain.rows] + [_flow(chain.opening, turns=0)]
    sources: defaultdict[Target | _Extra, set[int]] = defaultdict(set)
    for number, flow in enumerate(flows):
        for target in flow:
            sources[target].add(number)
    work = 0
    for state in _last_first(chain):
        flow = flows[state]
        if stays := flow.pop(state, 0):
            flow = {_Extra.NEVER: Fraction(1)} if stays == 1 else {to: p / (1 - stays) for to, p in flow.items()}
        for target in flows[state]:
            sources[target].discard(state)
        for source in sources.pop(state) - {state}:
            into = flows[source]
            reach = into.pop(state)
            for target, chance in flow.items():
                into[target] = into.get(target, 0) + reach * chance
                sources[target].add(source)
            work += sum((1 + into[target].denominator.bit_length() // 1024) ** 2 for target in flow)
        if work > WORK:
            return None
    whole = flows[-1]
    endings = {target: chance for target, chance in whole.items() if isinstance(target, str)}
    return Solution(endings, None if _Extra.NEVER in whole else whole[_Extra.TURNS])


def _flow(row: Row, turns: int) -> _Flow:
    total = sum(row.values())
    flow: _Flow = {target: Fraction(weight, total) for target, weight in row.items()}
    flow[_Extra.TURNS] = Fraction(turns)
    return flow


def _last_first(chain: Chain) -> list[int]:
    """Each state comes after those that it leads to, loops aside, which keeps the rows short."""
    order: list[int] = []
    seen: set[int] = set()
    path = [(-1, iter(chain.opening))]
    while path:
        onward = next((to for to in path[-1][1] if isinstance(to, int) and to not in seen), None)
        if onward is None:
            order.append(path.pop()[0])
        else:
            seen.add(onward)
            path.append((onward, iter(chain.rows[onward])))
    return order[:-1]
