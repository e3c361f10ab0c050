"""Prints a simulation's report as tables and bars."""

from collections.abc import Sequence

import click

from highdie.cli.output import bar, say
from highdie.engine.words import Word, Wording, counted, msg
from highdie.lab.simulation.figures import as_change, as_number, as_round, unused_words, verdict_words
from highdie.lab.simulation.report import Findings, Report, Verdict

MOST_ROWS = 10
Rows = Sequence[Sequence[Word]]


def print_report(report: Report, wording: Wording) -> None:
    one, many = "{n} run, seed {seed}. {rounds} in it: {length}.", "{n} runs, seed {seed}. {rounds} in each: {length}."
    say(counted(one, many, report.runs, seed=report.seed, rounds=report.rounds_name, length=report.rounds), wording)
    say(msg("Brackets hold 95% confidence intervals. A mean counts a run that never got there at its full length."))
    _print_verdicts(report, wording)
    if len(report.setups) == 1:
        _print_one(report, report.setups[0], wording)
    else:
        _print_several(report, wording)
        _print_differences(report, wording)


def _print_verdicts(report: Report, wording: Wording) -> None:
    first = report.setups[0]
    for setup in report.setups:
        unused = unused_words(setup)
        if setup is not first:
            click.secho("\n" + wording.say(verdict_words(report, setup, setup.name, first.name)), bold=True)
        elif unused:
            click.secho("\n" + setup.name, bold=True)
        if unused:
            click.echo("  " + wording.say(unused))


def _print_one(report: Report, found: Findings, wording: Wording) -> None:
    rows = [[each.label, *_first(report, found, id)] for id, each in found.milestones.items()]
    _table(msg("{rounds} until ({name})", name=found.name, rounds=report.rounds_name), [_FIRST, *rows], wording)
    shown = sorted({1, report.rounds, *range(0, report.rounds, -(-report.rounds // MOST_ROWS))} - {0})
    for path in found.paths.values():
        top = max(each.value or 0 for each in path.by_round) or 1
        points = [(round, path.by_round[round - 1]) for round in shown]
        lines: Rows = [
            [
                msg("{round} {n}", round=report.round_name, n=round),
                as_number(each, path.share),
                bar((each.value or 0) / top),
            ]
            for round, each in points
        ]
        _table(path.label, lines, wording)


def _print_several(report: Report, wording: Wording) -> None:
    for id, label in {id: each.label for found in report.setups for id, each in found.milestones.items()}.items():
        rows = [[found.name, *_first(report, found, id)] for found in report.setups if id in found.milestones]
        _table(msg("{rounds} until: {milestone}", milestone=label, rounds=report.rounds_name), [_FIRST, *rows], wording)
    for id, path in report.setups[0].paths.items():
        averages = {found.name: found.paths[id].average for found in report.setups if id in found.paths}
        top = max(each.value or 0 for each in averages.values()) or 1
        lines = [[name, as_number(each, path.share), bar((each.value or 0) / top)] for name, each in averages.items()]
        _table(msg("{gauge}, on average", gauge=path.label), lines, wording)


def _print_differences(report: Report, wording: Wording) -> None:
    clear = [[each.setup, each.label, as_change(each)] for each in report.differences if each.stands_out]
    if not clear:
        return
    _table(msg("Differences from {name} that stand out from noise", name=report.setups[0].name), clear, wording)
    if noise := sum(each.verdict is Verdict.NOISE for each in report.differences):
        say(counted("  {n} other could be noise.", "  {n} others could be noise.", noise))


_FIRST: list[Word] = ["", msg("Median"), msg("Mean"), msg("Runs that got there")]


def _first(report: Report, found: Findings, id: str) -> list[Word]:
    first = found.milestones[id]
    shares = as_number(first.reached, share=True), bar(first.reached.value or 0, width=10)
    return [as_round(first.median, report.rounds), as_number(first.rounds), *shares]


def _table(title: Word, rows: Rows, wording: Wording) -> None:
    cells = [[wording.say(cell) for cell in row] for row in rows]
    widths = [max(len(row[at]) for row in cells if at < len(row)) for at in range(max(map(len, cells), default=0))]
    click.secho("\n" + wording.say(title), bold=True)
    for row in cells:
        click.echo(("  " + "  ".join(map(str.ljust, row, widths))).rstrip())
