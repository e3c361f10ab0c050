"""A war cuts downtime short."""

from collections.abc import Callable

from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import wraps
from highdie.engine.schema import Count, Record
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.crew.politics import at_war
from highdie.games.blades.modules.downtime.activities import allowance
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW, Target


class WartimeNumbers(Record, frozen=True, kw_only=True):
    war_activities: Count


WARTIME_NUMBERS = AddedNumbers(WartimeNumbers)
TO_KEEP_ACTIVITIES_AT_WAR = Target(
    "keep_activities_at_war",
    msg("Keeps its activities at war"),
    msg("Keeps the usual number of free activities during a war."),
    FOR_THE_CREW,
)


@wraps(allowance)
def _at_war(inner: Callable[..., int], play: Play) -> int:
    pressed = play.in_downtime and at_war(play) and not crew_sheet_bonuses(play).applying(TO_KEEP_ACTIVITIES_AT_WAR.id)
    return WARTIME_NUMBERS(play).war_activities if pressed else inner(play)
