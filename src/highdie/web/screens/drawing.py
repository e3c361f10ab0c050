"""Works out the geometry of what the pages draw as SVG."""

from collections.abc import Sequence
from functools import cache
from math import asin, ceil, cos, pi, sin
from typing import NamedTuple

import segno
from markupsafe import Markup

_RADIUS = 42.0
_MOST_LABELS, _MOST_DOTS = 7, 30


@cache
def wedges(size: int) -> tuple[str, ...]:
    """Gives a path for each segment of a clock, clockwise from the top, with an even gap between neighbours."""
    gap, turn = (1.7 if size <= 12 else 1.0), 2 * pi / size
    inset = asin(gap / _RADIUS)

    def point(angle: float, radius: float) -> str:
        return f"{radius * sin(angle):.1f} {-radius * cos(angle):.1f}"

    return tuple(
        f"M{point((n + 0.5) * turn, gap / sin(turn / 2))}L{point(n * turn + inset, _RADIUS)}"
        f"A42 42 0 0 1 {point((n + 1) * turn - inset, _RADIUS)}z"
        for n in range(size)
    )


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
