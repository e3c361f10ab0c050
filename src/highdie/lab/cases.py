"""Reads case files: worked examples of a rule, each a starting table, some moves and what must follow."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from highdie import catalog
from highdie.engine.data.parsing import convert
from highdie.engine.errors import Malformed, unknown
from highdie.engine.runtime.odds import as_key
from highdie.engine.schema import Record
from highdie.engine.words import msg
from highdie.packs.yaml_files import Located, problem_in, read_yaml

SUFFIXES = (".yaml", ".yml")
_CHANCE = re.compile(r"[0-9]{1,4000}(/0{0,9}[1-9][0-9]{0,3990}|\.[0-9]{1,99})?")


class Expectation(NamedTuple):
    """Says what a path must hold: a value, or a chance for each value."""

    line: int
    path: str
    expected: object


class Step(NamedTuple):
    line: int
    request: dict[str, object]
    """This is the move with its parameters, or nothing."""
    expect: tuple[Expectation, ...]
    odds: tuple[Expectation, ...]
    refused: bool | str


class Case(NamedTuple):
    file: Path
    line: int
    name: str
    game: str
    variants: tuple[str, ...]
    given: dict[str, object] | None
    steps: tuple[Step, ...]
    packs: tuple[Path, ...] = ()


class _Written(Record, frozen=True, kw_only=True):
    name: str
    game: str = catalog.DEFAULT_GAME
    variants: tuple[str, ...] | None = None
    packs: tuple[str, ...] = ()
    given: dict[str, object] | None = None
    steps: tuple[object, ...] | None = None


class _Checks(Record, frozen=True, kw_only=True):
    expect: dict[str, object] = {}
    odds: dict[str, dict[object, object]] = {}
    refused: bool | Annotated[str, Meta(min_length=1)] = False


CHECKS = _Checks.__struct_fields__


def read_cases(sources: Iterable[Path]) -> list[Case]:
    """Reads every case in some files and folders. A broken file raises `Malformed`, naming its line."""
    files = {file.absolute(): file for source in sources for file in _files_in(source)}
    return [case for file in files.values() for case in _read_file(file)]


def _files_in(source: Path) -> list[Path]:
    with _at(source, 0):
        if not source.exists():
            beside = source.parent.iterdir() if source.parent.is_dir() else ()
            raise unknown(msg("file"), source.name, sorted(each.name for each in beside if each.suffix in SUFFIXES))
        if not source.is_dir():
            return [source]
        found = [each for each in source.rglob("[!.]*") if each.suffix.lower() in SUFFIXES and not each.is_dir()]
        if not found:
            raise Malformed(msg("This folder holds no .yaml files."))
        return sorted(found)


def _read_file(file: Path) -> list[Case]:
    cases = read_yaml(file)
    if not isinstance(cases, list) or not cases:
        problem = msg("A case file is a list of cases, each starting with “- name:”.")
        raise problem_in(file, getattr(cases, "line", 1), problem)
    for number, case in enumerate(cases, 1):
        if not isinstance(case, Located):
            raise problem_in(file, 0, msg("Case {number} must have a `name` and `steps`.", number=number))
    return [_case(file, case) for case in cases]


def _case(file: Path, data: Located) -> Case:
    _check_keys(file, data, _Written.__struct_fields__)
    with _at(file, data.line):
        case = convert(data, _Written)
        if not case.steps:
            raise Malformed(msg("The case “{name}” has no `steps`.", name=case.name))
        for number, step in enumerate(case.steps, 1):
            if not isinstance(step, Located):
                raise Malformed(msg("Step {number} must be a mapping, with a `move` or an `expect`.", number=number))
    steps = tuple(_step(file, step) for step in data["steps"])
    packs = tuple(file.parent / each for each in case.packs)
    return Case(file, data.line, case.name, case.game, case.variants or (), case.given, steps, packs)


def _step(file: Path, data: Located) -> Step:
    request = {key: value for key, value in data.items() if key not in CHECKS}
    with _at(file, data.line):
        checks = convert({key: data[key] for key in CHECKS if key in data}, _Checks)
        if "move" not in request:
            if request:
                problem = unknown(msg("key"), next(iter(request)), ("move", *CHECKS)).message
                raise Malformed(msg("This step names no `move`. {problem}", problem=problem))
            if checks.odds or checks.refused or not checks.expect:
                raise Malformed(msg("A step needs a `move`, or holds `expect` alone."))
        if "odds" in data and (not checks.odds or checks.refused or "faces" in request):
            raise Malformed(msg("`odds` needs a path, and goes with neither `faces` nor `refused`."))
        expect = [Expectation(data["expect"].lines.get(path, data.line), path, v) for path, v in checks.expect.items()]
        odds = [
            Expectation(data["odds"].lines.get(path, data.line), path, _chances(v)) for path, v in checks.odds.items()
        ]
    return Step(data.line, request, tuple(expect), tuple(odds), checks.refused)


def _chances(written: dict[object, object]) -> dict[str, Fraction]:
    chances = {}
    for value, chance in written.items():
        text = str(chance).replace(" ", "")
        if not _CHANCE.fullmatch(text):
            raise Malformed(msg("A chance is a fraction such as 4/9, not “{chance}”.", chance=text[:40]))
        if Fraction(text):
            chances[as_key(value)] = Fraction(text)
    return chances


def _check_keys(file: Path, data: Located, known: Collection[str]) -> None:
    for key in data:
        if key not in known:
            raise problem_in(file, data.lines.get(key, data.line), unknown(msg("key"), key, known).message)


@contextmanager
def _at(file: Path, line: int) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise problem_in(file, line, error.message) from None
    except OSError as error:
        raise problem_in(file, line, error.strerror or str(error)) from None
