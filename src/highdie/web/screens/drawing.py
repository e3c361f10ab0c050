"""The geometry of what the pages draw as SVG."""

from functools import cache
from math import asin, cos, pi, sin

import segno
from markupsafe import Markup

_RADIUS = 42.0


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


def qr_code(link: str, title: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, dark="#17130e", light="#f6eedc", svgclass="qr", title=title))
