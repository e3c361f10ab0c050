"""Prints a command's words, JSON, CSV and bar charts."""

import json
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction

import click

from highdie.engine.pool_questions import Chart as Chart
from highdie.engine.words import Word, Wording
from highdie.lab.spreadsheet import Cell, csv_text

BAR = 30
NO_TERMS = Wording({})


def say(words: Word, wording: Wording = NO_TERMS) -> None:
    click.echo(wording.say(words))


def print_json(data: object) -> None:
    """Prints data as JSON. A fraction is written as an exact string, such as "4/9"."""
    click.echo(json.dumps(data, default=str))


def print_csv(rows: Iterable[Sequence[Cell]]) -> None:
    """Prints CSV as bytes, so that it is UTF-8 with CSV's own line ends on every system."""
    click.echo(csv_text(rows).encode(), nl=False)


def print_charts(charts: Sequence[Chart], wording: Wording = NO_TERMS, longest: int | None = None) -> None:
    """Prints bar charts.

    The fraction comes last, since it can be longer than a line. It is left out past `longest` characters.
    """
    width = max(len(wording.say(label)) for chart in charts for label, _ in chart.rows)
    for number, (title, rows) in enumerate(charts):
        click.secho(("\n" if number else "") + wording.say(title), bold=True)
        for label, chance in rows:
            exact = "" if longest and len(str(chance)) > longest else f"  {chance}"
            click.echo(f"  {wording.say(label):<{width}}  {percent(chance):>7}  {bar(chance)}{exact}")


def bar(share: Fraction | float, width: int = BAR) -> str:
    block = "█" if sys.stdout.encoding.lower().startswith("utf") else "#"
    return click.style((block * min(max(round(share * width), 0), width)).ljust(width), fg="yellow")


def print_grid(title: Word, columns: Sequence[Word], rows: Sequence[tuple[Word, Sequence[str]]]) -> None:
    lines = [["", *map(NO_TERMS.say, columns)], *([NO_TERMS.say(label), *cells] for label, cells in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    click.secho(NO_TERMS.say(title), bold=True)
    for line in lines:
        click.echo("".join(cell.rjust(width + 2) for cell, width in zip(line, widths, strict=True)))


def percent(chance: Fraction) -> str:
    """Gives a percentage, rounded half up but never to a certainty that is not one."""
    hundredths = int(chance * 10_000 + Fraction(1, 2))
    if hundredths == 0 < chance:
        return "<0.01%"
    if hundredths == 10_000 and chance < 1:
        return ">99.99%"
    return f"{hundredths / 100:.2f}%"
