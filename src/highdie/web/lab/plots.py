"""Readies a figure for drawing, by wording it, cutting it to what a page can hold and giving it a scale."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from highdie.engine.levels import Band
from highdie.engine.words import Word
from highdie.lab.figures import Figure, Row, Series
from highdie.web.screens.drawing import is_labelled

ROWS = 120
SHORT = 10**6
"""This is the largest denominator of a fraction that is worth reading."""

_STEPS = (1, 2, 5, 10, 25)


class Bar(NamedTuple):
    """Places one bar. `left` and `width` are shares of the chart's width, and the others are pixels."""

    tone: str
    left: float
    width: float
    top: float
    height: float


class Column(NamedTuple):
    middle: float
    bars: list[Bar]
    total: Fraction | None
    """This chance is written over the column, if there is room."""
    label: Word | None


class Plot(NamedTuple):
    title: str
    form: str
    series: Sequence[Series]
    rows: Sequence[Row]
    axis: Sequence[Row]
    """These are the rows, with an empty one for each whole number that they skip."""
    ticks: range
    """These percentages are marked on the scale."""
    exact: bool
    """Its fractions are short enough to print."""
    cut: int
    """This many rows were left out."""
    certain: Sequence[Word]

    @property
    def heads(self) -> tuple[Word, ...]:
        return tuple(each.label for each in self.series)

    def chances(self, series: int) -> list[Fraction]:
        return [row.chances[series] for row in self.rows]

    def reach(self, chance: Fraction) -> Fraction:
        """Gives the share of the chart's width that the bar of a chance takes."""
        return max(Fraction(0), min(Fraction(1), chance * 100 / self.ticks[-1]))

    def down(self, chance: Fraction | float, height: int) -> float:
        """Gives how far a chance lies below the top of a chart that is so many pixels high."""
        return height - height * 100 / self.ticks[-1] * chance

    def columns(self, height: int) -> Iterator[Column]:
        """Lays each row out as a column, in which the series are piled up or stand abreast."""
        count, piled = len(self.axis), self.form == "stacks"
        abreast = 1 if piled else len(self.series)
        width, labels = 0.8 / count / abreast, 10 if count <= 10 or len(str(self.axis[-1].label)) < 5 else 4
        for at, row in enumerate(self.axis):
            bars = []
            for place, (series, chance) in enumerate(zip(self.series, row.chances, strict=True)):
                tone = row.tone if row.tone and len(self.series) == 1 else series.tone
                left = (at + 0.1) / count + (0 if piled else place * width)
                top = self.down(sum(row.chances[: place + 1]) if piled else chance, height)
                bars += [Bar(tone, left, width, top, height - self.down(chance, height))] if chance else []
            total = sum(row.chances, Fraction()) if abreast == 1 and count <= 8 else None
            yield Column((at + 0.5) / count, bars, total, row.label if is_labelled(at, count, labels) else None)


def plot(figure: Figure, say: Callable[[Word], str]) -> Plot:
    tones = (Band.FULL, Band.PARTIAL)
    series = [
        each._replace(label=say(each.label), tone=each.tone or tones[at % 2]) for at, each in enumerate(figure.series)
    ]
    fitted = _binned(figure.rows) if figure.form == "columns" else figure.rows
    rows = [row._replace(label=say(row.label)) for row in fitted[:ROWS]]
    if figure.form == "shares":
        rows = _told_apart(rows)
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


def _told_apart(rows: list[Row]) -> list[Row]:
    """Gives a solid red to a second bad ending, such as a trauma beside a lost race."""
    bad = [at for at, row in enumerate(rows) if row.tone == Band.BAD]
    return [row._replace(tone="grave") if at in bad[1:] else row for at, row in enumerate(rows)]


def _binned(rows: Sequence[Row]) -> Sequence[Row]:
    """Gathers too many numbers into ranges of one width, which keeps the shape of the whole."""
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
