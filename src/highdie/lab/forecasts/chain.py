"""This module finds every state that a course can reach, and works out each one's turn once, through the real moves."""

from collections.abc import Hashable, Iterator
from copy import copy
from math import gcd, lcm
from typing import NamedTuple

from highdie.engine.assembly.rules import Rules
from highdie.engine.errors import Refused, unknown
from highdie.engine.play import AnyPlay
from highdie.engine.questions import Course
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.schema import JsonObject
from highdie.engine.state import GM_SEAT, State
from highdie.engine.words import msg
from highdie.lab.forecasts.merging import difference, frozen
from highdie.lab.stopping import check_cancelled

ANSWERS = 50
"""The most steps that may follow within one turn."""

Target = int | str
"""A state by its number, or an ending by its id."""

Row = dict[Target, int]
"""Weights."""


class Chain(NamedTuple):
    opening: Row
    rows: list[Row]


class _Spot(NamedTuple):
    state: State
    rules: Rules
    seq: int


def explore(ledger: Ledger, course: Course, limit: int) -> Chain | None:
    """Finds the states, or gives None if there are more than `limit`."""
    explorer = _Explorer(ledger, course)
    opening = explorer.settle(_Spot(ledger.state, ledger.rules, ledger.seq), ANSWERS)
    rows = []
    for spot, step in explorer.found:  # which grows as turns lead to new states
        if len(explorer.found) > limit:
            return None
        rows.append(explorer.follow(spot, step, ANSWERS))
    return Chain(opening, rows)


def ending_at(play: AnyPlay, course: Course) -> str | None:
    ending = course.stop(play)
    if ending is not None and ending not in course.endings:
        raise unknown(msg("ending"), ending, course.endings)
    return ending


def endless_turn() -> Refused:
    return Refused("endless_turn", msg("A turn of this forecast has not ended after {limit} steps.", limit=ANSWERS))


class _Explorer:
    def __init__(self, ledger: Ledger, course: Course) -> None:
        self._ledger, self._start, self._course = copy(ledger), ledger.state, course
        self._numbers: dict[Hashable, int] = {}
        self.found: list[tuple[_Spot, JsonObject]] = []

    def follow(self, spot: _Spot, step: JsonObject, room: int) -> Row:
        """Gives where a step leads, once all that follows from it is answered."""
        branches = [(self.settle(after, room), weight) for after, weight in self._outcomes(spot, step)]
        if len(branches) == 1:
            return branches[0][0]
        common = lcm(*(sum(row.values()) for row, _ in branches))
        merged: Row = {}
        for row, weight in branches:
            scale = weight * common // sum(row.values())
            for target, share in row.items():
                merged[target] = merged.get(target, 0) + share * scale
        shared = gcd(*merged.values())
        return {target: weight // shared for target, weight in merged.items()}

    def settle(self, spot: _Spot, room: int) -> Row:
        check_cancelled()
        play = self._at(spot).play(GM_SEAT)
        if (answer := self._course.answer(play)) is not None:
            if not room:
                raise endless_turn()
            return self.follow(spot, answer, room - 1)
        if (ending := ending_at(play, self._course)) is not None:
            return {ending: 1}
        # The step is part of the key, so a policy may choose it by what the key leaves out.
        step = self._course.turn(play)
        key = difference(self._start, spot.state, self._course.bookkeeping), frozen(step)
        number = self._numbers.setdefault(key, len(self.found))
        if number == len(self.found):
            self.found.append((spot, step))
        return {number: 1}

    def _outcomes(self, spot: _Spot, step: JsonObject) -> Iterator[tuple[_Spot, int]]:
        """Readings that leave the very same state are followed together."""
        outcomes = self._at(spot).outcomes(step, GM_SEAT)
        outcomes.check_exact()
        spots: list[_Spot] = []
        weights: list[int] = []
        for play, weight in outcomes.plays:
            after = _Spot(play.state, play.rules, play.seq)
            if after in spots:
                weights[spots.index(after)] += weight
            else:
                spots.append(after)
                weights.append(weight)
        return zip(spots, weights, strict=True)

    def _at(self, spot: _Spot) -> Ledger:
        ledger = self._ledger
        ledger.state, ledger.rules, ledger.seq = spot
        return ledger
