"""The running sums of a simulation. Their size follows the rounds and the setups, never the runs."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from highdie.lab.simulation.intervals import Sums


class Statistic(StrEnum):
    REACHED = "reached"
    """Whether a milestone was reached."""
    ROUNDS = "rounds"
    """The rounds until a milestone, or all of them if it never came."""
    AVERAGE = "average"
    """A gauge's average over the rounds."""


Key = tuple[str, Statistic]


class Played(NamedTuple):
    """What one run of one setup came to."""

    reached: dict[str, int | None]
    paths: dict[str, list[float]]
    used: frozenset[str] = frozenset()
    """The numbers, settings and entries that its whole batch used, if it is the batch's last."""

    def summary(self, rounds: int) -> dict[Key, float]:
        found: dict[Key, float] = {}
        for id, round in self.reached.items():
            found[id, Statistic.REACHED] = round is not None
            found[id, Statistic.ROUNDS] = rounds if round is None else round
        return found | {(id, Statistic.AVERAGE): sum(path) / rounds for id, path in self.paths.items()}


class Tally:
    """One setup's sums.

    `differences` are from the first setup, run by run, since the two share their seeds.
    """

    def __init__(self, rounds: int) -> None:
        self.rounds = rounds
        self.used: set[str] = set()
        self.firsts: defaultdict[str, list[int]] = defaultdict(lambda: [0] * (rounds + 1))
        self.paths: defaultdict[str, list[Sums]] = defaultdict(lambda: [Sums() for _ in range(rounds)])
        self.summary: defaultdict[Key, Sums] = defaultdict(Sums)
        self.differences: defaultdict[Key, Sums] = defaultdict(Sums)


def count_run(tallies: Sequence[Tally], run: Sequence[Played], rounds: int) -> None:
    baseline = run[0].summary(rounds)
    for tally, played in zip(tallies, run, strict=True):
        tally.used |= played.used
        for id, round in played.reached.items():
            if round is not None:
                tally.firsts[id][round] += 1
        for id, path in played.paths.items():
            for sums, value in zip(tally.paths[id], path, strict=True):
                sums.add(value)
        for key, value in played.summary(rounds).items():
            tally.summary[key].add(value)
            if tally is not tallies[0] and key in baseline:
                tally.differences[key].add(value - baseline[key])
