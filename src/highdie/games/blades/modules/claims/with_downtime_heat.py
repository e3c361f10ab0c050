"""Heat comes off a claim's income."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Line, line
from highdie.engine.words import msg
from highdie.games.blades.modules.claims.with_downtime import income_lines
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.play import Play


@wraps(income_lines)
def _less_heat(inner: Callable[..., list[Line]], play: Play, highest: int) -> list[Line]:
    return [*inner(play, highest), line(msg("Heat"), -min(HEAT_SHEET(play).heat, highest))]
