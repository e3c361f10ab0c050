"""Lays out one measure of a simulation as a line for each setup, with its band and its scale."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from highdie.engine.text.language import readers_language
from highdie.engine.words import Word, msg
from highdie.lab.simulation import Report
from highdie.lab.simulation.figures import as_number
from highdie.lab.simulation.intervals import Estimate

_MOST_TICKS = 5


class Curve(NamedTuple):
    name: str
    line: str
    band: str
    """`line` and `band` are SVG points, in a box of 100 by 100."""
    cells: list[str]


class Curves(NamedTuple):
    title: str
    across: str
    up: str
    rounds: int
    ticks: list[str]
    """These are the scale's marks, evenly spaced from zero."""
    lines: list[Curve]

    def scale(self, height: int) -> list[tuple[str, float]]:
        """Gives each mark with its distance from the top of a chart that is so many pixels high."""
        last = len(self.ticks) - 1
        return [(tick, round(height * (last - at) / last, 1)) for at, tick in enumerate(self.ticks)]

    def labels(self) -> list[tuple[int, float]]:
        """Gives up to ten rounds to label, each with its place as a share of the chart's width."""
        every = ceil(self.rounds / 10)
        return [(each, (each - 0.5) / self.rounds) for each in range(every, self.rounds + 1, every)]


def curves(report: Report, measure: str, say: Callable[[Word], str], names: Mapping[str, str] = {}) -> Curves:
    """Lays out a measure's chart. `names` are what to call the setups, in place of their own names."""
    first = report.setups[0]
    paths = {each.name: each.measures[measure].by_round for each in report.setups if measure in each.measures}
    if measure in first.milestones:
        title, up, share = first.milestones[measure].label, msg("Runs that have got there"), True
    else:
        title, share = first.paths[measure].label, first.paths[measure].share
        up = msg("Share of runs") if share else msg("Mean")
    tallest = max(each.high or each.value or 0 for path in paths.values() for each in path)
    step = 0.25 if share else _step(tallest)
    marks = 4 if share else max(1, ceil(tallest / step))
    ticks = [readers_language().figure(f"{step * at:.0%}" if share else f"{step * at:g}") for at in range(marks + 1)]
    lines = [_curve(names.get(name, name), path, step * marks, share) for name, path in paths.items()]
    return Curves(say(title), say(report.round_name), say(up), report.rounds, ticks, lines)


def _curve(name: str, path: Sequence[Estimate], top: float, share: bool) -> Curve:
    """Lays out one line. A round's point is in the middle of its width, and a lone one is drawn right across."""
    places = [(100 * (at + 0.5) / len(path), each) for at, each in enumerate(path)]
    places = places if len(path) > 1 else [(0, path[0]), (100, path[0])]
    line, low, high = (
        [f"{x:.1f},{100 - 100 * value / top:.1f}" for x, each in places if (value := each[end]) is not None]
        for end in range(3)
    )
    return Curve(name, " ".join(line), " ".join(low + high[::-1]), [as_number(each, share) for each in path])


def _step(tallest: float) -> float:
    steps = (digit * 10.0**power for power in count(-1) for digit in (1, 2, 5))
    return next(step for step in steps if tallest <= step * _MOST_TICKS)
