"""Finds, exactly, the choices that make an ending likeliest.

It starts from making no choice, and takes another option only where that is strictly better, until none is.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import NamedTuple

from highdie.engine.errors import Refused
from highdie.engine.questions import Dilemma, Mark
from highdie.engine.words import Message, Word, counted, msg
from highdie.lab.forecasts.chain import Chain, Check, Graph, Row, Target
from highdie.lab.forecasts.outlook import ExactOutlook
from highdie.lab.forecasts.solving import Solver, TooTangled, last_first

Values = dict[Target, Fraction]
"""This is the chance of the wanted ending from each state, and from that ending itself."""


class Decision(NamedTuple):
    """A decision says what to do in one state."""

    marks: Sequence[Mark]
    choice: str
    chance: Fraction
    """This is the chance of the wanted ending, with best play from here on."""


class BestPlay:
    """Finds the best policy for a dilemma, and its chance beside that of making no choice."""

    def __init__(self, dilemma: Dilemma, graph: Graph, horizon: int, check: Check) -> None:
        self.dilemma, self.states = dilemma, len(graph.rows)
        self._graph, self._horizon, self._check = graph, horizon, check
        onward = [[to for row in options.values() for to in row] for options in graph.rows]
        self._order = last_first(graph.opening, onward)
        self._choices = [next(iter(options)) for options in graph.rows]
        self.without_choices = self._outlook()
        """This is the forecast for whoever always takes the usual option."""
        self._values = self._evaluate(self._choices)
        self.baseline = _mean(graph.opening, self._values)
        """This is the chance of the wanted ending in that forecast."""
        while self._improve():
            self._values = self._evaluate(self._choices)
        self._spare()
        self.chance = _mean(graph.opening, self._values)
        self.outlook = self._outlook()
        """This is the forecast for whoever follows the policy."""

    @property
    def method(self) -> Message:
        return counted("Exact, from {n} state.", "Exact, from {n} states.", self.states)

    @cached_property
    def policy(self) -> list[Decision]:
        """Gives a decision for each state that offers a choice, and that some way of playing reaches."""
        graph = self._graph
        return [
            Decision(self.dilemma.marks(graph.table_at(state)), choice, self._values[state])
            for state, choice in enumerate(self._choices)
            if len(graph.offered(state)) > 1
        ]

    @cached_property
    def labels(self) -> dict[str, Word]:
        """Gives the name of each option that is ever a choice. The usual one comes first."""
        offers = (self._graph.offered(state) for state in range(self.states))
        return {id: each.label for options in offers if len(options) > 1 for id, each in options.items()}

    @property
    def now(self) -> dict[str, Fraction]:
        """Gives the chance after each open option, the best first, if there is a choice to make at the very start."""
        graph = self._graph
        if [*graph.opening] != [0] or len(graph.offered(0)) < 2:
            return {}
        chances = {id: _mean(row, self._values) for id, row in graph.rows[0].items()}
        return dict(sorted(chances.items(), key=lambda each: (each[0] != self._choices[0], -each[1])))

    def _evaluate(self, choices: Sequence[str]) -> Values:
        wanted, solver = self.dilemma.wanted, Solver()
        flows = [
            ({to: weight for to, weight in row.items() if to == wanted or isinstance(to, int)}, sum(row.values()))
            for row in self._rows(choices)
        ]
        try:
            removed = solver.eliminate(flows, self._order)
            for state in reversed(self._order):
                removed[state] = solver.through(removed[state], removed)
        except TooTangled:
            raise Refused("too_tangled", msg("That has too many loops to solve exactly. Try smaller clocks.")) from None
        self._check()
        values = {state: Fraction(weights.get(wanted, 0), total) for state, (weights, total) in removed.items()}
        return values | {wanted: Fraction(1)}

    def _improve(self) -> bool:
        """Takes each strictly better option, and says whether there was one.

        Later states go first and pass their gains back, so play with no loops needs one sweep.
        """
        changed, values = False, self._values
        for state in self._order:
            self._check()
            options = self._graph.rows[state]
            chances = {id: _mean(row, values) for id, row in options.items()}
            best = max(chances, key=chances.__getitem__)
            if chances[best] > chances[self._choices[state]]:
                self._choices[state], changed = best, True
            values[state] = chances[best]
        return changed

    def _spare(self) -> None:
        """Takes the earliest of equal options, so as to pay for nothing, unless play would then go round for ever."""
        earliest = [
            next(id for id, row in options.items() if id == choice or _mean(row, self._values) == self._values[state])
            for state, (options, choice) in enumerate(zip(self._graph.rows, self._choices, strict=True))
        ]
        if earliest != self._choices and self._evaluate(earliest) == self._values:
            self._choices = earliest

    def _rows(self, choices: Sequence[str]) -> list[Row]:
        return [options[choice] for options, choice in zip(self._graph.rows, choices, strict=True)]

    def _outlook(self) -> ExactOutlook:
        return ExactOutlook(self.dilemma, Chain(self._graph.opening, self._rows(self._choices)), self._horizon)


def _mean(row: Row, values: Values) -> Fraction:
    terms = [(weight, value) for to, weight in row.items() if (value := values.get(to))]
    common = lcm(*[value.denominator for _, value in terms])
    top = sum([weight * value.numerator * (common // value.denominator) for weight, value in terms])
    return Fraction(top, common * sum(row.values()))
