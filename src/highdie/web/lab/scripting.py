"""Runs a script from the Lab's editor, and readies its outputs for the page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from highdie.engine.errors import HighdieError
from highdie.engine.levels import Band
from highdie.engine.words import Message, msg, said
from highdie.lab.figures import Figure, Row, Series
from highdie.lab.scripts import Limits, Output, ScriptError, example, run_script
from highdie.web.lab.plots import ROWS, Plot, plot

LIMITS = Limits(seconds=15)
OUTPUTS = 60


@dataclass(frozen=True)
class Script:
    source: str = field(default_factory=example)
    plots: Sequence[Plot] = ()
    notes: Sequence[str] = ()
    problem: str = ""
    line: int = 0
    column: int = 0

    @property
    def excerpt(self) -> tuple[str, str]:
        """Gives the line at fault, split in two at the column."""
        text = "".join(self.source.split("\n")[self.line - 1 : self.line])
        return text[: self.column - 1], text[self.column - 1 :]


def run(source: str) -> Script:
    source = source.replace("\r\n", "\n")
    try:
        report = run_script(source, LIMITS)
    except ScriptError as error:
        return Script(source, problem=str(error), line=error.line, column=error.column)
    except HighdieError as error:
        return Script(source, problem=str(error))
    notes = list(report.notes)
    if report.returned is not None:
        notes.append(msg("The script ends with: {value}", value=report.returned))
    elif not report.outputs:
        notes.append(msg("The script ran, and has no output."))
    drawn = [each for each in report.outputs[:OUTPUTS] if each.chances]
    notes += [_numbers(each) for each in report.outputs[:OUTPUTS] if not each.chances]
    if len(report.outputs) > OUTPUTS:
        notes.append(msg("Only the first {n} outputs are drawn. “highdie run” prints them all.", n=OUTPUTS))
    return Script(source, [plot(each, said) for each in _figures(drawn)], [*map(said, notes)])


def _numbers(output: Output) -> Message:
    """Words an output whose numbers are not chances, and so have no place on a scale of percentages."""
    values = [
        value if output.kind == "prob" else msg("{label} = {value}", label=label, value=value)
        for label, value in output.as_numbers()[:ROWS]
    ]
    return msg("{name}: {values}", name=output.name, values=tuple(values))


def _figures(outputs: Sequence[Output]) -> Iterator[Figure]:
    """Gives the outputs' charts.

    Neighbours on one short scale share one, with its steps drawn as bands, worst first.
    """
    for scale, run in groupby(outputs, _short_scale):
        if not scale:
            yield from map(_figure, run)
            continue
        together = list(run)
        rows = [
            Row(label, label, [each.entries[at][1] for each in together], band)
            for at, (label, band) in enumerate(zip(scale, Band, strict=False))
        ]
        yield Figure("", msg("Outcome"), "shares", [Series(each.name, each.name) for each in together], rows)


def _short_scale(output: Output) -> tuple[int | str, ...]:
    short = output.kind == "outcomes" and len(output.entries) <= len(Band)
    return tuple(label for label, _ in output.entries) if short else ()


def _figure(output: Output) -> Figure:
    rows = [Row(label, str(label), [chance]) for label, chance in output.entries]
    series = [Series("", msg("Chance"), mean=output.mean)]
    return Figure("", output.name, "columns" if output.kind == "dieroll" else "bars", series, rows)
