"""Holds what a forecast finds."""

from fractions import Fraction
from functools import cached_property
from math import lcm, sqrt
from typing import NamedTuple

from highdie.engine.questions import Playout
from highdie.engine.text.language import decimal
from highdie.engine.words import Message, counted, msg
from highdie.lab.forecasts.chain import Chain, Row
from highdie.lab.forecasts.solving import Solution, solve

ByTurn = dict[int, dict[str, Fraction]]


class Bounds(NamedTuple):
    horizon: int = 30
    """Turns are counted up to here."""
    states: int = 5_000
    """With more states than this, the forecast is simulated."""
    runs: int = 2_000
    seed: int = 0
    seconds: float | None = None
    """After this many seconds, the forecast is given up."""
    choice_states: int = 20_000
    """With more states than this, best play is refused."""


class Outlook:
    """An outlook is a forecast that is known as far as its horizon."""

    def __init__(self, course: Playout, horizon: int) -> None:
        self.course, self.horizon = course, horizon
        self.runs = 0
        """This is how many runs were simulated. It is 0 for an exact forecast."""

    @property
    def by_turn(self) -> ByTurn:
        """Gives the chance of each ending after just so many turns."""
        raise NotImplementedError

    @property
    def method(self) -> Message:
        raise NotImplementedError

    @cached_property
    def turns(self) -> dict[int, Fraction]:
        return {turn: _sum(chances) for turn, chances in self.by_turn.items()}

    @cached_property
    def later(self) -> Fraction:
        """Gives the chance that it has not ended by the horizon."""
        return 1 - sum(self.turns.values(), Fraction())

    @property
    def endings(self) -> dict[str, Fraction]:
        return {id: self._solution.endings.get(id, Fraction()) for id in self.course.endings}

    @property
    def unsettled(self) -> Fraction:
        """Gives the chance that `endings` leaves out: play never ends, or was cut off at the horizon."""
        return 1 - sum(self.endings.values(), Fraction())

    @property
    def mean(self) -> Fraction | None:
        """Gives the mean number of turns, if no chance is unsettled."""
        return self._solution.mean

    @cached_property
    def _solution(self) -> Solution:
        return self._cut_off()

    def _cut_off(self) -> Solution:
        turns = self.by_turn.values()
        endings = {id: sum((each[id] for each in turns if id in each), Fraction()) for id in self.course.endings}
        return Solution(endings, None if self.later else sum((n * p for n, p in self.turns.items()), Fraction()))


class ExactOutlook(Outlook):
    def __init__(self, course: Playout, chain: Chain, horizon: int) -> None:
        super().__init__(course, horizon)
        self._chain = chain
        self.states = len(chain.rows)

    @property
    def method(self) -> Message:
        return counted("Exact, from {n} state.", "Exact, from {n} states.", self.states)

    @cached_property
    def by_turn(self) -> ByTurn:
        common = lcm(*(sum(row.values()) for row in self._chain.rows))
        rows = [[(to, weight * common // sum(row.values())) for to, weight in row.items()] for row in self._chain.rows]
        now, total = self._chain.opening, sum(self._chain.opening.values())
        found: ByTurn = {}
        for turn in range(self.horizon + 1):
            after: Row = {}
            for at, weight in now.items():
                if isinstance(at, str):
                    found.setdefault(turn, {})[at] = Fraction(weight, total)
                else:
                    for to, share in rows[at]:
                        after[to] = after.get(to, 0) + weight * share
            now, total = after, total * common
        return found

    @cached_property
    def _solution(self) -> Solution:
        return solve(self._chain) or self._cut_off()


class SampledOutlook(Outlook):
    def __init__(self, course: Playout, by_turn: ByTurn, bounds: Bounds) -> None:
        super().__init__(course, bounds.horizon)
        self._by_turn, self._bounds, self.runs = by_turn, bounds, bounds.runs

    @property
    def by_turn(self) -> ByTurn:
        return self._by_turn

    @property
    def method(self) -> Message:
        return msg(
            "Simulated, since there are more than {states} states: {runs} runs with seed {seed}. "
            "19 times in 20, a chance is right to within {margin} points.",
            states=self._bounds.states,
            runs=self.runs,
            seed=self._bounds.seed,
            margin=decimal(98 / sqrt(self.runs), 1),
        )


def _sum(chances: dict[str, Fraction]) -> Fraction:
    first, *others = chances.values()
    return sum(others, first)
