"""Works out the geometry of what the pages draw as SVG."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import asin, ceil, cos, pi, sin
from typing import NamedTuple

import segno
from markupsafe import Markup

_RADIUS = 42.0
_WHOLE_FACE = "M0 -42A42 42 0 0 1 0 42A42 42 0 0 1 0 -42z"
_SPARK_STEP, _SPARK_HEIGHT = 7, 28
_MOST_LABELS, _MOST_DOTS = 7, 30


@cache
def wedges(size: int) -> tuple[str, ...]:
    """Gives a path for each segment of a clock, clockwise from the top, with an even gap between neighbours."""
    if size < 2:
        return (_WHOLE_FACE,) * size
    gap, turn = (1.7 if size <= 12 else 1.0), 2 * pi / size
    inset = asin(gap / _RADIUS)

    def point(angle: float, radius: float) -> str:
        return f"{radius * sin(angle):.1f} {-radius * cos(angle):.1f}"

    return tuple(
        f"M{point((n + 0.5) * turn, gap / sin(turn / 2))}L{point(n * turn + inset, _RADIUS)}"
        f"A42 42 0 0 1 {point((n + 1) * turn - inset, _RADIUS)}z"
        for n in range(size)
    )


class Span(NamedTuple):
    """Gives one chance's stretch of a bar, in percent of the bar's width."""

    at: int
    x: str
    width: str
    middle: str


def stacked(chances: Iterable[Fraction]) -> Iterator[Span]:
    """Lays chances end to end along a bar, and leaves out those that are nothing."""
    left = 0.0
    for at, chance in enumerate(chances):
        if width := float(100 * chance):
            yield Span(at, f"{left:.2f}%", f"{width:.2f}%", f"{left + width / 2:.2f}%")
            left += width


def spark_bars(chances: Mapping[int, Fraction]) -> Iterator[tuple[int, int, float, float]]:
    """Gives each value of a small chart with its bar's left, top and height. The likeliest has the full height."""
    top = max(chances.values())
    for at, value in enumerate(sorted(chances)):
        height = max(1, round(float(chances[value] / top * _SPARK_HEIGHT), 1))
        yield value, at * _SPARK_STEP, _SPARK_HEIGHT - height, height


class Point(NamedTuple):
    x: str
    y: float | None
    """None is a gap in the line."""
    labelled: bool
    dotted: bool


class LineChart(NamedTuple):
    ticks: dict[int, float]
    """This says where each value of the scale is marked."""
    points: list[Point]
    known: list[int]


def line_chart(values: Sequence[int | None], top: int, height: int) -> LineChart:
    """Places a line's values, across in percent and down in pixels. The scale reaches `top` or the highest value."""
    known, count = [each for each in values if each is not None], len(values)
    top = max(top, 1, *known)

    def down(value: int) -> float:
        return round(height - height * value / top, 1)

    points = [
        Point(
            x=f"{100 * at / max(count - 1, 1):.2f}%",
            y=None if value is None else down(value),
            labelled=is_labelled(at, count, _MOST_LABELS),
            dotted=count <= _MOST_DOTS or at in (0, count - 1) or values[at - 1] is None,
        )
        for at, value in enumerate(values)
    ]
    return LineChart({value: down(value) for value in (0, top // 3, 2 * top // 3, top)}, points, known)


def is_labelled(at: int, count: int, most: int) -> bool:
    """Says whether one of `count` places on an axis has a label: the last does, and about `most` are evenly spread."""
    every, after = ceil(count / most), count - 1 - at
    return not after or (at % every == 0 and after >= every)


def qr_code(link: str, title: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, dark="#17130e", light="#f6eedc", svgclass="qr", title=title))
