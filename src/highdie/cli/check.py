"""`highdie check` plays case files and reports those that fail."""

import json
from pathlib import Path

import click

from highdie.add_ons import AddOns
from highdie.cli.arguments import json_option, seed_option
from highdie.cli.output import print_json, say
from highdie.engine.words import Message, msg
from highdie.lab.cases import read_cases
from highdie.lab.cases_running import Failure, run_case


@click.command()
@click.argument("sources", metavar="FILE_OR_FOLDER...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--pack", "packs", multiple=True, type=click.Path(path_type=Path), help="Play every case with this pack.")
@seed_option
@json_option
def check(sources: tuple[Path, ...], packs: tuple[Path, ...], seed: int | None, as_json: bool) -> int:
    """Run case files: worked examples of the rules."""
    AddOns().gathered(packs)  # A broken pack is bad input, told once, and not a failure of every case.
    runs = [(case, run_case(case._replace(packs=(*packs, *case.packs)), seed)) for case in read_cases(sources)]
    failures = [(case, failure) for case, found in runs for failure in found]
    failed = sum(bool(found) for _, found in runs)
    passed = len(runs) - failed
    if as_json:
        listed = [{"file": str(case.file), "case": case.name, **failure._asdict()} for case, failure in failures]
        print_json({"passed": passed, "failed": failed, "failures": listed})
    else:
        for case, failure in failures:
            say(msg("{file}:{line}: {case}", file=str(case.file), line=failure.line, case=case.name))
            say(_explained(failure))
        say(msg("{passed} passed, {failed} failed", passed=passed, failed=failed))
    return 1 if failed else 0


def _explained(failure: Failure) -> Message:
    expected, actual = (json.dumps(v, default=str, ensure_ascii=False) for v in (failure.expected, failure.actual))
    if failure.problem and failure.actual is None:
        return msg("  {path}: expected {expected}. {why}", path=failure.path, expected=expected, why=failure.problem)
    line = msg("  {path}: expected {expected}, got {actual}", path=failure.path, expected=expected, actual=actual)
    return msg("{line}. {why}", line=line, why=failure.problem) if failure.problem else line
