"""Finds every state that a course can reach, and where each one's turn leads."""

from collections.abc import Callable, Mapping
from math import gcd, lcm
from typing import NamedTuple

from highdie.engine.common.clocks import SEGMENTS
from highdie.engine.data.paths import Path
from highdie.engine.play import AnyPlay
from highdie.engine.questions import Course, Option, Playout
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.state import GM_SEAT
from highdie.lab.forecasts.turns import ANSWERS, Lead, OffTheTracks, Places, Turn, Turns, ending_at, endless_turn
from highdie.lab.stopping import check_cancelled

__all__ = ["ANSWERS", "Chain", "Graph", "Row", "Target", "ending_at", "endless_turn", "explore", "reach"]

Target = int | str
"""This is a state by its number, or an ending by its id."""

Row = dict[Target, int]
"""A row has the weight of each target."""

Check = Callable[[], None]
"""This is a function that is called for each state, and raises if the work is to be given up."""


LONGEST = 101
"""A track with more values is not traced, since each sum would be done for them all."""


class Chain(NamedTuple):
    opening: Row
    rows: list[Row]


class Graph:
    """Holds each state's row for each option that is open there. The first option is the usual one."""

    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._numbers: dict[tuple[Turn, Places], int] = {}
        self._states: list[tuple[Turn, Places]] = []
        self.opening = self._row(turns.opening())
        self.rows: list[dict[str, Row]] = []

    def complete(self, limit: int, check: Check) -> bool:
        """Follows every state, unless there are more than `limit`."""
        for state in self._states:  # which grows as turns lead to new states
            if len(self._states) > limit:
                return False
            check()
            self.rows.append({id: self._row(leads) for id, leads in self._turns.options(*state)})
        return True

    def offered(self, state: int) -> Mapping[str, Option]:
        """Gives a state's options, those that are not open among them."""
        return self._states[state][0].options

    def table_at(self, state: int) -> AnyPlay:
        return self._turns.table_at(*self._states[state])

    def _row(self, leads: list[Lead]) -> Row:
        common, row = lcm(*[whole for _, _, whole in leads]), Row()
        for to, share, whole in leads:
            target: Target | None = to if isinstance(to, str) else self._numbers.get(to)
            if target is None:
                assert not isinstance(to, str)
                target = self._numbers[to] = len(self._states)
                self._states.append(to)
            row[target] = row.get(target, 0) + share * common // whole
        shared = gcd(*row.values())
        return {target: weight // shared for target, weight in row.items()} if shared > 1 else row


def reach(ledger: Ledger, course: Playout, limit: int, check: Check = check_cancelled) -> Graph | None:
    """Finds the states, or gives None if there are more than `limit`."""

    def tracing(tracks: Mapping[Path, tuple[int, range]]) -> Graph | None:
        graph = Graph(Turns(ledger, course, tracks))
        return graph if graph.complete(limit, check) else None

    try:
        return tracing(_traceable(ledger.play(GM_SEAT), course))
    except OffTheTracks:
        return tracing({})


def explore(ledger: Ledger, course: Course, limit: int, check: Check = check_cancelled) -> Chain | None:
    """Finds the states of a course with no choices, or gives None if there are more than `limit`."""
    graph = reach(ledger, course, limit, check)
    return Chain(graph.opening, [row for options in graph.rows for row in options.values()]) if graph else None


def _traceable(play: AnyPlay, course: Playout) -> dict[Path, tuple[int, range]]:
    """Gives the tracks that a course says it moves, each with its value and those that it can have."""
    found = {}
    for track, keys in (*((SEGMENTS, (id,)) for id in course.clocks), *course.tracks):
        value, values = track.value(play, *keys), range(track.low, track.length(play, *keys) + 1)
        if value in values and len(values) <= LONGEST:
            found[track.path(*keys)] = value, values
    return found
