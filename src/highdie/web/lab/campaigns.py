"""The Lab's simulated campaigns, played in another process within the page's bounds."""

import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from multiprocessing import get_context
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from highdie.engine.data.parsing import convert
from highdie.engine.errors import HighdieError, Malformed, unknown
from highdie.engine.schema import Json, Name, Record
from highdie.engine.words import counted, msg
from highdie.lab.bench import Bench
from highdie.lab.setups import read_value
from highdie.lab.simulation import Report, Setup, Simulation, varied
from highdie.lab.simulation.figures import as_change, as_number, as_round
from highdie.lab.simulation.report import FEWEST_TO_JUDGE
from highdie.lab.simulation.running import cores, processes
from highdie.lab.simulation.setups import campaign_of, read_range, variable_numbers
from highdie.web.lab.curves import Curves, curves

SECTION = "campaign"
MOST_RUNS, MOST_ROUNDS, MOST_VALUES, MOST_CHARACTERS, SECONDS = 500, 40, 6, 24, 20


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
    """The milestones of one setup, or the differences that stand out among several."""
    compared: bool = False
    titles: dict[str, str] = {}
    chosen: str = ""
    curves: Curves | None = None


class OutOfTime(Exception):
    pass


class Campaigns:
    """Nothing is played until the address asks for it. At a table, its present state is the start."""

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
        """What can be varied, with the value that each has now."""
        rules = self._ledger.rules
        found = variable_numbers(rules, self.campaign.players(), self.campaign.gm()) if self.campaign else {}
        return {name: str(value).lower() for name, value in sorted(found.items())}

    def played(self) -> Played | None:
        if not self._typed:
            return None
        try:
            typed = {
                name: text if name in ("number", "values") else read_value(text) for name, text in self._typed.items()
            }
            asked = convert(typed, Asked)
            return self._told(_report(msgspec.json.encode(self._setups(asked)), asked.runs, asked.seed), asked)
        except HighdieError as error:
            return Played(problem=self._say(error.message))

    def _setups(self, asked: Asked) -> list[Setup]:
        state = self._ledger.state
        given: Json = msgspec.to_builtins(state) if self._at_table else {"variants": state.variants}
        if len(given.get("characters", ())) > MOST_CHARACTERS:
            raise Malformed(
                msg(
                    "The page plays at most {most} characters. “highdie simulate” has no such limit.",
                    most=MOST_CHARACTERS,
                )
            )
        base = Setup(game=self._ledger.rules.game.id, given=given, rounds=asked.rounds)
        if not asked.number:
            return [base]
        if not asked.values:
            raise Malformed(msg("Give the values that {number} is to take, such as 7-12.", number=asked.number))
        values = read_range(asked.values)
        if len(values) > MOST_VALUES:
            raise Malformed(msg("The page compares at most {most} values.", most=MOST_VALUES))
        return [base] * (len(values) == 1) + varied(base, asked.number, values)

    def _told(self, report: Report, asked: Asked) -> Played:
        say, first = self._say, report.setups[0]
        measures = first.measures
        chosen = self._query.get(SECTION) or next(iter(measures))
        if chosen not in measures:
            raise unknown(msg("measure"), chosen, measures)
        method = [counted("{n} run with seed {seed}.", "{n} runs with seed {seed}.", report.runs, seed=report.seed)]
        if report.runs < asked.runs:
            method.append(msg("The page stops after {seconds} s; “highdie simulate” does not.", seconds=SECONDS))
        method.append(msg("Brackets and bands are 95% confidence intervals."))
        if compared := len(report.setups) > 1:
            rows = [[each.setup, say(each.label), as_change(each)] for each in report.differences if each.stands_out]
        else:
            rows = [
                [say(each.label), as_round(each.median, report.rounds), as_number(each.reached, share=True)]
                for each in first.milestones.values()
            ]
        return Played(
            finding=self._finding(report, len(rows)),
            method=" ".join(map(say, method)),
            rows=rows,
            compared=compared,
            titles={id: say(each.label) for id, each in measures.items()},
            chosen=chosen,
            curves=curves(report, chosen, say),
        )

    def _finding(self, report: Report, clear: int) -> str:
        first = report.setups[0]
        if len(report.setups) == 1:
            shares = (
                msg("{milestone}: in {share} of runs.", milestone=each.label, share=f"{each.reached.value:.0%}")
                for each in first.milestones.values()
            )
            return self._say(next(shares, ""))
        if report.runs < FEWEST_TO_JUDGE:
            return self._say(msg("It takes at least {n} runs to tell a difference from noise.", n=FEWEST_TO_JUDGE))
        if not clear:
            return self._say(msg("No difference from {name} stands out from noise.", name=first.name))
        return self._say(
            counted(
                "{n} difference from {name} stands out from noise.",
                "{n} differences from {name} stand out from noise.",
                clear,
                name=first.name,
            )
        )


@lru_cache(maxsize=16)
def _report(setups: bytes, runs: int, seed: int) -> Report:
    """Kept, because every other form on the page asks for it again. One core is left to the tables."""
    simulation = Simulation(msgspec.json.decode(setups, type=list[Setup]), runs, seed)
    deadline, workers = time.monotonic() + SECONDS, min(max(1, cores() - 1), 4)

    def watch(_done: int) -> None:
        if time.monotonic() > deadline:
            raise OutOfTime

    # A server has threads, which a forked process would inherit in mid-stride.
    with processes(workers, get_context("spawn")) as pool, suppress(OutOfTime):
        simulation.play(pool, workers, watch)
    return simulation.report()
