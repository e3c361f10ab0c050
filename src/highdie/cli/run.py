"""`highdie run` runs a dice script."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from operator import attrgetter
from typing import BinaryIO

import click

from highdie.cli.arguments import check_format, csv_option, json_option
from highdie.cli.output import NO_TERMS, Chart, print_charts, print_csv, print_json, say
from highdie.engine.errors import Malformed
from highdie.engine.words import Word, msg
from highdie.lab.scripts import Limits, Output, Report, ScriptError, run_script
from highdie.lab.scripts.process import check_size
from highdie.lab.scripts.report import SOURCE_BYTES
from highdie.lab.scripts.values import decimal
from highdie.lab.spreadsheet import CHANCE_HEADINGS, Cell, chance_cells

USUAL = Limits()


@click.command()
@click.argument("script", metavar="SCRIPT.dice", type=click.File("rb"))
@click.option("--seconds", type=click.IntRange(1, 86_400), default=USUAL.seconds, show_default=True, help="Time limit.")
@click.option(
    "--megabytes", type=click.IntRange(200, 10**6), default=USUAL.megabytes, show_default=True, help="Memory limit."
)
@json_option
@csv_option
def run(script: BinaryIO, seconds: int, megabytes: int, as_json: bool, as_csv: bool) -> None:
    """Run a .dice script for its exact odds. “-” reads standard input."""
    check_format(as_json, as_csv)
    try:
        report = run_script(_read(script), Limits(seconds, megabytes))
    except ScriptError as error:
        place = f"{script.name}:{error.line}:{error.column}" if error.line else script.name
        raise Malformed(
            msg("{place}: {problem}", place=place, problem=_printable(NO_TERMS.say(error.problem)))
        ) from None
    for note in report.notes:
        click.echo(NO_TERMS.say(note), err=True)
    if as_json:
        print_json(
            {each.name: each.entries[0][1] if each.kind == "prob" else dict(each.entries) for each in report.outputs}
        )
    elif as_csv:
        print_csv(_rows(report))
    else:
        _print_tables(report)


def _read(script: BinaryIO) -> str:
    raw = script.read(SOURCE_BYTES + 1)
    check_size(len(raw))
    try:
        return raw.decode()
    except UnicodeError:
        raise ScriptError(msg("not UTF-8 text; save it as UTF-8")) from None


def _rows(report: Report) -> Iterator[tuple[Cell, ...]]:
    yield "output", "outcome", *CHANCE_HEADINGS
    for output in report.outputs:
        for label, chance in output.entries:
            yield output.name, label, *chance_cells(chance)


def _print_tables(report: Report) -> None:
    if report.returned is not None:
        say(msg("return: {value}", value=_printable(report.returned)))
    for at, (chances, outputs) in enumerate(groupby(report.outputs, attrgetter("chances"))):
        if at:
            click.echo()
        if chances:
            print_charts([Chart(_title(output), _chart_rows(output)) for output in outputs])
        else:
            click.echo("\n\n".join(map(_numbers, outputs)))


def _numbers(output: Output) -> str:
    rows = [value if output.kind == "prob" else f"{_printable(label)}  {value}" for label, value in output.as_numbers()]
    return "\n  ".join((click.style(_printable(output.name), bold=True), *rows))


def _title(output: Output) -> Word:
    name = _printable(output.name)
    return name if output.mean is None else msg("{name} (mean {mean})", name=name, mean=decimal(output.mean, 3))


def _chart_rows(output: Output) -> list[tuple[str, Fraction]]:
    return [("" if output.kind == "prob" else _printable(label), chance) for label, chance in output.chart_rows()]


def _printable(text: str) -> str:
    """Escapes control characters, so that a stranger's script cannot send commands to the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda control: ascii(control[0])[1:-1], text)
