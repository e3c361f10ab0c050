"""Plays a case at a table of its own, and says where it went wrong."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from msgspec import UNSET

from highdie.engine.data.paths import no_such_path, value_at
from highdie.engine.errors import HighdieError, Malformed, Refused, unknown
from highdie.engine.runtime.odds import as_key
from highdie.engine.state import GM_SEAT
from highdie.engine.words import msg
from highdie.lab.cases import CHECKS, Case, Expectation, Step
from highdie.packs.yaml_files import problem_in
from highdie.table import Table

MADE = "made"


class Failure(NamedTuple):
    line: int
    path: str
    """This is a dotted path, or else `given` or `move`."""
    expected: object
    actual: object
    problem: str = ""
    """This is the error that stood in the way, if one did."""


def run_case(case: Case, seed: int | None = None) -> list[Failure]:
    """Gives all that is wrong at the first step that fails. The later steps would only repeat it."""
    try:
        table = Table(case.game, case.variants, case.given, seed, packs=case.packs, lab=True)
    except HighdieError as error:
        return [Failure(case.line, "given", "accepted", error.code, str(error))]
    run = _Run(case, table)
    for step in case.steps:
        if failures := list(run.attempt(step)) or list(run.compare(step.expect)):
            return failures
    return []


def same(expected: object, actual: object) -> bool:
    """Tells whether two values are equal, except that `true` is not 1."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        keyed = {as_key(key): value for key, value in expected.items()}
        return len(keyed) == len(actual) and all(same(keyed.get(as_key(k), UNSET), v) for k, v in actual.items())
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(map(same, expected, actual))
    return bool(expected == actual) and isinstance(expected, bool) == isinstance(actual, bool)


class _Run:
    def __init__(self, case: Case, table: Table) -> None:
        self._case = case
        self._table = table
        self._last: dict[str, object] = {}

    def attempt(self, step: Step) -> Iterator[Failure]:
        if not step.request:
            return
        ledger = self._table.ledger
        before = ledger.state, ledger.seq
        wanted = "refused" if step.refused is True else step.refused or MADE
        self._last = {}
        try:
            if step.odds:
                yield from self._compare_odds(step)
            else:
                self._last = {"result": self._table.step(step.request)}
        except Refused as error:
            if step.refused not in (True, error.code):
                yield Failure(step.line, "move", wanted, error.code, str(error))
            elif (ledger.state, ledger.seq) != before:
                yield Failure(step.line, "move", wanted, "changed", str(error))
        except Malformed as error:
            self._check_spelling(step)
            yield Failure(step.line, "move", wanted, error.code, str(error))
        else:
            if step.refused:
                yield Failure(step.line, "move", wanted, MADE)

    def compare(self, expectations: tuple[Expectation, ...]) -> Iterator[Failure]:
        seen = self._table.view() | self._last if expectations else {}
        for each in expectations:
            path = tuple(each.path.split("."))
            actual = value_at(seen, path)
            if actual is UNSET:
                problem = no_such_path(path, lambda start: value_at(seen, start))
                yield Failure(each.line, each.path, each.expected, None, str(problem))
            elif not same(each.expected, actual):
                yield Failure(each.line, each.path, each.expected, actual)

    def _compare_odds(self, step: Step) -> Iterator[Failure]:
        outcomes = self._table.ledger.outcomes(step.request, GM_SEAT)
        for each in step.odds:
            try:
                actual = {as_key(value): chance for value, chance in outcomes.odds(each.path).items()}
            except Malformed as error:
                yield Failure(each.line, each.path, each.expected, None, str(error))
            else:
                if actual != each.expected:
                    yield Failure(each.line, each.path, each.expected, actual)

    def _check_spelling(self, step: Step) -> None:
        """A mistyped `expect` would be blamed on the move, whose parameters share its mapping."""
        rules = self._table.ledger.rules
        move = rules.moves.get(str(step.request["move"]))
        params = rules.params_of(move).__struct_fields__ if move else ()
        keys = (*CHECKS, "faces", "anyway")
        for key in step.request:
            near = get_close_matches(str(key).lower(), [*params, *keys], n=1)
            if move and key not in keys and near and near[0] in keys:
                raise problem_in(self._case.file, step.line, unknown(msg("key"), key, near).message)
