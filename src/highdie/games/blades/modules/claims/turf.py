"""Each turf that the crew holds shortens its rep track."""

from collections.abc import Callable

from highdie.engine.game import derived
from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Line, total
from highdie.engine.moves import step
from highdie.engine.schema import Count, Record
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.crew.rep import rep_needed
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW, Target


class TurfNumbers(Record, frozen=True, kw_only=True):
    most_turf: Count


TURF_NUMBERS = AddedNumbers(TurfNumbers)
TO_TURF = Target("turf", msg("Turf"), msg("Adds turf."), FOR_THE_CREW, amount=1)


@step
def borrowed_turf(play: Play) -> list[Line]:
    """Gives the lines of whatever else counts as turf, such as allies."""
    return []


def turf(play: Play) -> int:
    return min(TURF_NUMBERS(play).most_turf, crew_sheet_bonuses(play).total(TO_TURF.id) + total(borrowed_turf(play)))


TURF = derived("crew.turf")(turf)


@wraps(rep_needed)
def _less_turf(inner: Callable[..., int], play: Play) -> int:
    return max(1, inner(play) - turf(play))
