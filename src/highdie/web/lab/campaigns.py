"""Plays the Lab's simulated campaigns in other processes, within the page's bounds."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from multiprocessing import get_context
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from highdie.engine.campaigns import Policy
from highdie.engine.data.parsing import convert
from highdie.engine.errors import HighdieError, Malformed, unknown
from highdie.engine.schema import Name, Record
from highdie.engine.words import Message, Term, Word, counted, msg
from highdie.lab.bench import Bench
from highdie.lab.setups import read_value
from highdie.lab.simulation import Report, Setup, Simulation, varied
from highdie.lab.simulation.figures import as_change, as_number, as_round, unused_words, verdict_words
from highdie.lab.simulation.report import FEWEST_TO_JUDGE, Verdict
from highdie.lab.simulation.running import cores, processes
from highdie.lab.simulation.setups import Prepared, campaign_of, read_range, variable_numbers
from highdie.lab.simulation.usage import label_of
from highdie.web.lab.curves import Curves, curves
from highdie.web.screens.templating import percent

SECTION = "campaign"
MOST_RUNS, MOST_ROUNDS, MOST_VALUES, MOST_CHARACTERS, SECONDS = 500, 40, 6, 24, 20
Progress = Callable[[int, int], object]
"""This function is told how many runs are done, and of how many."""


class Asked(Record, frozen=True, kw_only=True):
    runs: Annotated[int, Meta(ge=1, le=MOST_RUNS)] = 40
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 12
    seed: Annotated[int, Meta(ge=0, le=10**9)] = 1
    number: Name = ""
    values: Name = ""


class Played(NamedTuple):
    finding: str = ""
    problem: str = ""
    method: str = ""
    rows: list[list[str]] = []
    """These are the milestones of one setup, or the differences that stand out among several."""
    compared: bool = False
    titles: dict[str, str] = {}
    chosen: str = ""
    curves: Curves | None = None
    unused: str = ""
    """This sentence names what the table's own rules have and no run used."""


class OutOfTime(Exception):
    pass


class Campaigns:
    """Plays the campaigns that the address asks for, if it does. At a table, they start from its present state."""

    limits = {"runs": MOST_RUNS, "rounds": MOST_ROUNDS}

    def __init__(self, bench: Bench, query: Mapping[str, str], *, at_table: bool) -> None:
        self._ledger, self._query, self._at_table, self._say = bench.ledger, query, at_table, bench.wording.say
        self.campaign = campaign_of(bench.ledger.rules)
        typed = {name: query.get(f"{SECTION}.{name}") for name in Asked.__struct_fields__}
        self._typed = {name: text.strip() for name, text in typed.items() if text}
        self.settings = msgspec.structs.asdict(Asked()) | self._typed

    @property
    def rounds_name(self) -> str:
        return self._say(self.campaign.rounds) if self.campaign else ""

    @cached_property
    def numbers(self) -> dict[str, str]:
        """Gives what can be varied, with the value that each has now."""
        return {name: str(value).lower() for name, value in sorted(self._variable.items())}

    @property
    def groups(self) -> dict[str, dict[str, str]]:
        """Gives the labels of what can be varied, in the groups of the house rules and then of the two policies."""
        sides = {"players": msg("The simulated players"), "gm": msg("The simulated {gm}")}
        groups: dict[str, dict[str, str]] = {}
        for name, now in self._variable.items():
            side = self._say(sides.get(name.rpartition(".")[0]) or Term("options", name, "group"))
            listed = msg("{label} ({value})", label=self._label(name), value=_value(now))
            groups.setdefault(side or self._say(msg("House rules")), {})[name] = self._say(listed)
        return groups

    @cached_property
    def _policies(self) -> dict[str, Policy]:
        return {"players": self.campaign.players(), "gm": self.campaign.gm()} if self.campaign else {}

    @cached_property
    def _variable(self) -> dict[str, int | bool]:
        return variable_numbers(self._ledger.rules, *self._policies.values()) if self.campaign else {}

    def played(self, progress: Progress | None = None) -> Played | None:
        if not self._typed:
            return None
        try:
            typed = {
                name: text if name in ("number", "values") else read_value(text) for name, text in self._typed.items()
            }
            asked = convert(typed, Asked)
            job = _Job(msgspec.json.encode(self._setups(asked)), asked.runs, asked.seed, progress)
            return self._told(_report(job), asked)
        except HighdieError as error:
            return Played(problem=self._say(error.message))

    def _setups(self, asked: Asked) -> list[Setup]:
        state = self._ledger.state
        given: dict[str, object] = msgspec.to_builtins(state) if self._at_table else {"variants": state.variants}
        if self._at_table and len(getattr(state, "characters", ())) > MOST_CHARACTERS:
            raise Malformed(
                msg(
                    "The page plays at most {most} characters. “highdie simulate” has no such limit.",
                    most=MOST_CHARACTERS,
                )
            )
        base = Setup(game=self._ledger.rules.game.id, given=given, rounds=asked.rounds)
        if not asked.number:
            return [base]
        values = self._values(asked)
        try:
            setups = varied(base, asked.number, values)
            for each in setups:
                Prepared(each)
        except HighdieError as error:
            raise Malformed(_naming(error.message, self._label(asked.number))) from error
        return [base] * (len(values) == 1) + setups

    def _values(self, asked: Asked) -> list[int | bool]:
        """Gives the values to compare. A yes or no needs none to be typed, since it has only one other."""
        if asked.number not in self._variable:
            raise unknown(msg("number"), asked.number, self._variable)
        now, number = self._variable[asked.number], self._label(asked.number)
        if isinstance(now, bool):
            return [not now]
        if not asked.values:
            raise Malformed(msg("Give the values that “{number}” is to take, such as 7-12.", number=number))
        values = read_range(asked.values)
        if values == [now]:
            raise Malformed(msg("“{number}” is {value} already. Give another value.", number=number, value=now))
        if len(values) > MOST_VALUES:
            raise Malformed(msg("The page compares at most {most} values.", most=MOST_VALUES))
        return values

    def _told(self, report: Report, asked: Asked) -> Played:
        say, first, names = self._say, report.setups[0], self._names(report, asked)
        leader = max(reversed(report.setups), key=lambda each: len(report.leading(each.name)))
        measures, leading = first.measures, [each.measure for each in report.leading(leader.name)]
        chosen = self._query.get(SECTION) or next(iter((*leading, *measures)))
        if chosen not in measures:
            raise unknown(msg("measure"), chosen, measures)
        method = [counted("{n} run with seed {seed}.", "{n} runs with seed {seed}.", report.runs, seed=report.seed)]
        if report.runs < asked.runs:
            method.append(msg("The page stops after {seconds} s; “highdie simulate” does not.", seconds=SECONDS))
        method.append(msg("Brackets and bands are 95% confidence intervals."))
        if compared := len(report.setups) > 1:
            clear = (each for each in report.differences if each.stands_out)
            rows = [[names[each.setup], say(each.label), as_change(each)] for each in clear]
        else:
            rows = [
                [say(each.label), as_round(each.median, report.rounds), as_number(each.reached, share=True)]
                for each in first.milestones.values()
            ]
        unused = compared and all(each.verdict is Verdict.NEVER_USED for each in report.setups[1:])
        if unused:
            finding: Word = msg(
                "“{number}” was never used. No run met it, so the runs say nothing about what it changes.",
                number=self._label(asked.number),
            )
        elif leading:
            finding = verdict_words(report, leader, names[leader.name], names[first.name])
        else:
            finding = _without_differences(report, names[first.name])
        return Played(
            finding=say(finding),
            method=" ".join(map(say, method)),
            rows=rows,
            compared=compared,
            titles={id: say(measures[id].label) for id in (*leading, *measures)},
            chosen=chosen,
            curves=None if unused else curves(report, chosen, say, names),
            unused="" if unused else say(unused_words(first)),
        )

    def _names(self, report: Report, asked: Asked) -> dict[str, str]:
        """Gives what the page calls each setup."""
        if not asked.number:
            return {each.name: each.name for each in report.setups}
        values = self._values(asked)
        values = [self._variable[asked.number]] * (len(values) == 1) + values
        named = (msg("{label} = {value}", label=self._label(asked.number), value=_value(each)) for each in values)
        return {setup.name: self._say(name) for setup, name in zip(report.setups, named, strict=True)}

    def _label(self, number: str) -> Word:
        return label_of(number, self._policies)


def _naming(problem: Message, label: Word) -> Message:
    """Rewords a complaint about a value, so that it calls the field what the page does."""
    if isinstance(inner := problem.args.get("problem"), Message):
        return _naming(inner, label)
    if "field" not in problem.args:
        return problem
    return msgspec.structs.replace(problem, args=problem.args | {"field": msg("“{field}”", field=label)})


def _value(value: int | bool) -> Word:
    return (msg("Yes") if value else msg("No")) if isinstance(value, bool) else value


def _without_differences(report: Report, first: str) -> Word:
    if len(report.setups) == 1:
        shares = (
            msg("{milestone}: in {share} of runs.", milestone=each.label, share=percent(each.reached.value or 0, 0))
            for each in report.setups[0].milestones.values()
        )
        return next(shares, "")
    if report.runs < FEWEST_TO_JUDGE:
        return msg("It takes at least {n} runs to tell a difference from noise.", n=FEWEST_TO_JUDGE)
    return msg("No difference from {name} stands out from noise.", name=first)


@dataclass(frozen=True)
class _Job:
    setups: bytes
    runs: int
    seed: int
    progress: Progress | None = field(compare=False)


@lru_cache(maxsize=16)
def _report(job: _Job) -> Report:
    """Plays a job, and leaves one core to the tables. It is cached, because each measure's tab asks for it again."""
    simulation = Simulation(msgspec.json.decode(job.setups, type=list[Setup]), job.runs, job.seed)
    deadline, workers = time.monotonic() + SECONDS, min(max(1, cores() - 1), 4)

    def watch(done: int) -> None:
        if job.progress:
            job.progress(done, job.runs)
        if time.monotonic() > deadline:
            raise OutOfTime

    # A server has threads, which a forked process would inherit in mid-stride.
    with processes(workers, get_context("spawn")) as pool, suppress(OutOfTime):
        simulation.play(pool, workers, watch)
    return simulation.report()
