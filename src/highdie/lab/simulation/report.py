"""What a simulation found, as values, as JSON and as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import accumulate
from math import inf
from typing import NamedTuple

from highdie.engine.schema import Json
from highdie.engine.words import Word, msg
from highdie.lab.simulation.intervals import CONFIDENCE, Estimate, median, share
from highdie.lab.simulation.setups import Prepared
from highdie.lab.simulation.tally import Statistic, Tally
from highdie.lab.spreadsheet import Cell

FEWEST_TO_JUDGE = 20
"""With fewer runs a measure can look steady by luck, so no difference is said to stand out."""
_FOR_DISPLAY = ("label", "share")


class Verdict(StrEnum):
    STANDS_OUT = "stands out"
    NOISE = "could be noise"
    TOO_FEW_RUNS = "too few runs"
    NEVER_USED = "never used"
    """Nothing that the setup changes had a part in any run, so the runs say nothing about the change."""


class Unused(NamedTuple):
    """A number, a setting or an entry that a setup changes and that no run used."""

    id: str
    label: Word


class First(NamedTuple):
    """When a milestone first came."""

    label: Word
    reached: Estimate
    median: Estimate
    rounds: Estimate
    """The mean, with a run that never got there counted at its full length."""
    by_round: list[Estimate]
    """The share of runs that had got there by each round, from the first."""


class Course(NamedTuple):
    """A gauge's values from round to round."""

    label: Word
    average: Estimate
    by_round: list[Estimate]
    share: bool


class Findings(NamedTuple):
    name: str
    milestones: dict[str, First]
    paths: dict[str, Course]
    never_used: Sequence[Unused] = ()
    """Among what differs from the first setup, or for that one from the game as it comes."""
    verdict: Verdict | None = None
    """A summary of the differences from the first setup."""
    used: Sequence[str] = ()

    @property
    def measures(self) -> dict[str, First | Course]:
        return {**self.milestones, **self.paths}


class Difference(NamedTuple):
    """A setup's figure less the first setup's. The intervals of all the differences hold together."""

    setup: str
    measure: str
    statistic: Statistic
    label: Word
    change: Estimate
    stands_out: bool
    share: bool
    verdict: Verdict = Verdict.NOISE


class Report(NamedTuple):
    game: str
    seed: int
    runs: int
    rounds: int
    round_name: Word
    rounds_name: Word
    setups: list[Findings]
    differences: list[Difference]

    def leading(self, setup: str) -> list[Difference]:
        """Gives a setup's differences that stand out, one for each measure, with the clearest first."""
        clear = sorted((each for each in self.differences if each.setup == setup and each.stands_out), key=_doubt)
        return [each for at, each in enumerate(clear) if all(each.measure != other.measure for other in clear[:at])]

    def as_json(self) -> object:
        head = {"game": self.game, "seed": self.seed, "runs": self.runs, "rounds": self.rounds}
        return head | {"confidence": CONFIDENCE, "setups": _plain(self.setups), "differences": _plain(self.differences)}

    def as_rows(self) -> Iterator[list[Cell]]:
        yield ["setup", "measure", "statistic", "round", "value", "low", "high", "stands_out"]
        for setup in self.setups:
            for id, measure in setup.measures.items():
                for statistic, found in measure._asdict().items():
                    if isinstance(found, Estimate):
                        yield [setup.name, id, statistic, "", *_cells(found), ""]
                for round, found in enumerate(measure.by_round, 1):
                    yield [setup.name, id, "by_round", round, *_cells(found), ""]
            for unused in setup.never_used:
                yield [setup.name, unused.id, "use", "", "", "", "", Verdict.NEVER_USED]
        for each in self.differences:
            verdict = each.verdict if each.verdict is Verdict.NEVER_USED else "yes" if each.stands_out else "no"
            yield [each.setup, each.measure, f"{each.statistic}_difference", "", *_cells(each.change), verdict]


def findings(name: str, prepared: Prepared, tally: Tally, runs: int) -> Findings:
    milestones = {
        id: First(
            milestone.label,
            share(sum(tally.firsts[id]), runs),
            median(tally.firsts[id], runs),
            tally.summary[id, Statistic.ROUNDS].mean().within(tally.rounds),
            [share(count, runs) for count in accumulate(tally.firsts[id])][1:],
        )
        for id, milestone in prepared.run("").milestones.items()
    }
    paths = {
        id: Course(
            gauge.label,
            tally.summary[id, Statistic.AVERAGE].mean().within(1 if gauge.share else inf),
            [each.share() if gauge.share else each.mean().within() for each in tally.paths[id]],
            gauge.share,
        )
        for id, gauge in prepared.campaign.gauges.items()
    }
    return Findings(name, milestones, paths)


def differences(setups: Sequence[Findings], tallies: Sequence[Tally]) -> list[Difference]:
    """Many differences give noise many chances, so they share the allowed error among them (Bonferroni)."""
    confidence = 1 - (1 - CONFIDENCE) / max(1, sum(len(tally.differences) for tally in tallies))
    found = []
    for setup, tally in zip(setups, tallies, strict=True):
        for (id, statistic), sums in tally.differences.items():
            _, low, high = change = sums.mean(confidence)
            clear = sums.count >= FEWEST_TO_JUDGE and low is not None and high is not None and not low <= 0 <= high
            of_share = setup.paths[id].share if statistic is Statistic.AVERAGE else statistic is Statistic.REACHED
            label = _label(setup, id, statistic)
            found.append(Difference(setup.name, id, statistic, label, change, clear, of_share))
    return found


def judged(
    setups: Sequence[Findings],
    changes: Sequence[Difference],
    prepared: Sequence[Prepared],
    tallies: Sequence[Tally],
    runs: int,
) -> tuple[list[Findings], list[Difference]]:
    """Adds what each setup used and never used, and the verdicts."""
    found, verdicts = [], []
    for setup, own, tally in zip(setups, prepared, tallies, strict=True):
        first = None if own is prepared[0] else prepared[0]
        changed, own_changes = own.changes(first), [each for each in changes if each.setup == setup.name]
        unused = [Unused(id, own.label(id)) for id in changed if id not in tally.used and id not in tallies[0].used]
        verdict = Verdict.TOO_FEW_RUNS if runs < FEWEST_TO_JUDGE else Verdict.NOISE
        clear = any(each.stands_out for each in own_changes)
        same_play = first and not clear and own.starts_as(first)
        if same_play and unused and len(unused) == len(changed):
            verdict = Verdict.NEVER_USED
        verdicts += [each._replace(verdict=Verdict.STANDS_OUT if each.stands_out else verdict) for each in own_changes]
        whole = Verdict.STANDS_OUT if clear else verdict if first else None
        found.append(setup._replace(never_used=unused, verdict=whole, used=sorted(tally.used)))
    return found, verdicts


def _doubt(difference: Difference) -> float:
    """Gives the width of an interval that leaves out zero, against the size of the difference."""
    value, low, high = (each or 0 for each in difference.change)
    return (high - low) / abs(value)


def _label(setup: Findings, id: str, statistic: Statistic) -> Word:
    if statistic is Statistic.AVERAGE:
        return setup.paths[id].label
    if statistic is Statistic.REACHED:
        return msg("{milestone}: share of runs", milestone=setup.milestones[id].label)
    return msg("{milestone}: mean wait", milestone=setup.milestones[id].label)


def _cells(estimate: Estimate) -> list[Cell]:
    return ["" if each is None else round(each, 6) for each in estimate]


def _plain(value: object) -> Json:
    if isinstance(value, Unused):
        return value.id
    if isinstance(value, tuple):
        return _plain({name: each for name, each in value._asdict().items() if name not in _FOR_DISPLAY})  # type: ignore[attr-defined]
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    return round(value, 6) if isinstance(value, float) else value
