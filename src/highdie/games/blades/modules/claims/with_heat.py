"""An ability can count wanted levels as turf."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Line, line
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.claims.turf import borrowed_turf
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW, Target

TO_WANTED_TURF = Target(
    "wanted_turf", msg("Wanted levels count as turf"), msg("Counts each wanted level as turf."), FOR_THE_CREW
)


@wraps(borrowed_turf, order=40)
def _wanted_levels(inner: Callable[..., list[Line]], play: Play) -> list[Line]:
    lines = [
        line(each.source, each.amount * HEAT_SHEET(play).wanted)
        for each in crew_sheet_bonuses(play).lines(TO_WANTED_TURF.id)
    ]
    return inner(play) + [each for each in lines if each.amount]
