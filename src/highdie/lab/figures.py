"""Lays out answers as rows and columns, which a terminal, a spreadsheet and a page each draw in their own way."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from highdie.engine.levels import Band, Effect
from highdie.engine.questions import Measure, mean
from highdie.engine.runtime.odds import as_key
from highdie.engine.words import Term, Word, msg
from highdie.lab.comparing import Comparison
from highdie.lab.forecasts import Outlook

NONE = Fraction()
THIN_TAIL = Fraction(1, 1000)
Form = Literal["shares", "columns", "stacks", "bars"]
_SCALES = {"bands": Band, "effects": Effect}


class Series(NamedTuple):
    id: str
    label: Word
    tone: str = ""
    mean: Fraction | None = None


class Row(NamedTuple):
    value: int | str
    label: Word
    chances: Sequence[Fraction]
    """There is one chance for each series."""
    tone: str = ""


class Figure(NamedTuple):
    id: str
    title: Word
    form: Form
    """`shares` divide a whole, `columns` and `stacks` are numbers on an axis, abreast or piled, and `bars` the rest."""
    series: Sequence[Series]
    rows: Sequence[Row]

    @property
    def certain(self) -> list[Word]:
        """Gives each series' one value, if no die has a say in any of them."""
        sure = [row.label for at in range(len(self.series)) for row in self.rows if row.chances[at] == 1]
        return sure if len(sure) == len(self.series) and self.form in ("shares", "columns") else []


def comparison_figures(comparison: Comparison) -> list[Figure]:
    return [_measured(comparison, measure) for measure in comparison.measures]


def ending_figure(outlook: Outlook) -> Figure:
    rows = [Row(id, each.label, [outlook.endings[id]], each.tone) for id, each in outlook.course.endings.items()]
    if outlook.unsettled:
        rows.append(Row("unsettled", msg("Not settled"), [outlook.unsettled], "open"))
    return Figure("ending", msg("How it ends"), "shares", [Series("", msg("Chance"))], rows)


def turn_figure(outlook: Outlook, fold: Fraction = NONE) -> Figure:
    """Gives the chance of each ending by turn. Once no more than `fold` is left, the remaining turns share a row."""
    reached, left = {id for each in outlook.by_turn.values() for id in each}, Fraction(1)
    endings = {id: each for id, each in outlook.course.endings.items() if id in reached}
    rows: list[Row] = []
    last = outlook.horizon
    for turn in range(min(outlook.by_turn, default=last + 1), last + 1):
        chances = [outlook.by_turn.get(turn, {}).get(id, NONE) for id in endings]
        rows.append(Row(turn, turn, chances))
        if (left := left - sum(chances)) <= fold:
            last = turn
            break
    series = [Series(id, each.label, each.tone) for id, each in endings.items()]
    if left:
        series.append(Series("unsettled", msg("Still going"), "open"))
        rows = [row._replace(chances=[*row.chances, NONE]) for row in rows]
        rows.append(Row("more", f">{last}", [*[NONE] * len(endings), left]))
    return Figure("turns", outlook.course.unit, "stacks", series, rows)


def cells(figures: Sequence[Figure]) -> Iterator[tuple[str, int | str, Fraction, str]]:
    """Gives each chance with its figure, its value and its series. Of piled series, only those that have one."""
    for figure in figures:
        for index, series in enumerate(figure.series):
            for row in figure.rows:
                if row.chances[index] or figure.form != "stacks":
                    yield figure.id, row.value, row.chances[index], series.id


def _measured(comparison: Comparison, measure: Measure) -> Figure:
    odds = [each[measure.path] for each in comparison.odds.values()]
    values = list(dict.fromkeys(value for each in odds for value in each))
    numeric, flags = (all(type(value) is kind for value in values) for kind in (int, bool))
    scale = next((kind for kind, scale in _SCALES.items() if {*values} <= {*map(str, scale)}), "")
    if numeric or flags:
        values.sort(reverse=flags)
    elif scale:
        values = [each.value for each in _SCALES[scale] if each in values]

    def row(value: int | str) -> Row:
        chances = [each.get(value, NONE) for each in odds]
        alarming = value in comparison.alarming.get(measure.path, ())
        if flags:
            tone = Band.BAD if alarming else Band.FULL if value else Band.PARTIAL
            return Row(as_key(value), msg("Yes") if value else msg("No"), chances, tone)
        if numeric:
            return Row(value, str(value).replace("-", "−"), chances, Band.BAD if alarming else "")
        return Row(
            as_key(value), Term(measure.terms or scale, as_key(value)), chances, str(value) if scale == "bands" else ""
        )

    series = [
        Series(id, setup.label, mean=mean(each) if numeric else None)
        for (id, setup), each in zip(comparison.setups.items(), odds, strict=True)
    ]
    form: Form = "columns" if numeric else "shares" if flags or scale == "bands" else "bars"
    return Figure(measure.path, measure.title, form, series, [row(value) for value in values])
