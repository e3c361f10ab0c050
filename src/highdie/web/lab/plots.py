"""A figure made ready to draw: worded, cut to what a page can hold, and given a scale."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from highdie.engine.levels import Band
from highdie.engine.words import Word
from highdie.lab.figures import Figure, Row, Series

ROWS = 120
SHORT = 10**6
"""The largest denominator of a fraction that is worth reading."""

_STEPS = (1, 2, 5, 10, 25)


class Plot(NamedTuple):
    title: str
    form: str
    series: Sequence[Series]
    rows: Sequence[Row]
    axis: Sequence[Row]
    """The rows, with an empty one for each whole number that they skip."""
    ticks: range
    """The percentages marked on the scale."""
    exact: bool
    """Its fractions are short enough to print."""
    cut: int
    """How many rows were left out."""
    certain: Sequence[Word]

    @property
    def heads(self) -> tuple[Word, ...]:
        return tuple(each.label for each in self.series)


def plot(figure: Figure, say: Callable[[Word], str]) -> Plot:
    tones = (Band.FULL, Band.PARTIAL)
    series = [
        each._replace(label=say(each.label), tone=each.tone or tones[at % 2]) for at, each in enumerate(figure.series)
    ]
    fitted = _binned(figure.rows) if figure.form == "columns" else figure.rows
    rows = [row._replace(label=say(row.label)) for row in fitted[:ROWS]]
    tallest = max((sum(row.chances) if figure.form == "stacks" else max(row.chances) for row in rows), default=0)
    top = min(100, max(1, -(-100 * tallest // 1)))
    step = next(step for step in _STEPS if top <= 4 * step)
    return Plot(
        title=say(figure.title),
        form=figure.form,
        series=series,
        rows=rows,
        axis=_without_gaps(rows, len(series)) if figure.form == "columns" else rows,
        ticks=range(0, top + step, step),
        exact=len(series) == 1 and all(row.chances[0].denominator <= SHORT for row in rows),
        cut=len(fitted) - len(rows),
        certain=[say(label) for label in figure.certain],
    )


def _binned(rows: Sequence[Row]) -> Sequence[Row]:
    """Too many numbers are gathered into ranges of one width, which keeps the shape of the whole."""
    numbered = {row.value: row for row in rows if isinstance(row.value, int)}
    if len(rows) <= ROWS or len(numbered) < len(rows):
        return rows
    low, high = min(numbered), max(numbered)
    width = (high - low) // ROWS + 1
    bins = {start: [Fraction()] * len(rows[0].chances) for start in range(low, high + 1, width)}
    for value, row in numbered.items():
        start = value - (value - low) % width
        bins[start] = [sum_so_far + chance for sum_so_far, chance in zip(bins[start], row.chances, strict=True)]
    return [Row(start, f"{start}..{start + width - 1}", chances) for start, chances in bins.items()]


def _without_gaps(rows: Sequence[Row], series: int) -> Sequence[Row]:
    numbered = {row.value: row for row in rows if isinstance(row.value, int)}
    if len(numbered) < len(rows) or max(numbered) - min(numbered) >= ROWS:
        return rows
    span = range(min(numbered), max(numbered) + 1)
    return [numbered.get(value) or Row(value, str(value), [Fraction()] * series) for value in span]
