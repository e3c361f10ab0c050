"""Hold follows from turf, and a warehouse gives an activity to acquire an asset."""

from collections.abc import Callable

from highdie.engine.handles import AddedFields
from highdie.engine.hooks import after, before, view_model, wraps
from highdie.engine.schema import Count, Kept, Record, Sheet
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.claims.turf import turf
from highdie.games.blades.modules.crew.development import Developed, develop
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME
from highdie.games.blades.modules.downtime.assets import Acquisition, acquire_asset
from highdie.games.blades.modules.downtime.phase import begin_downtime
from highdie.games.blades.modules.downtime.results import ActivityResult
from highdie.games.blades.modules.downtime.sheet import DOWNTIME
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold
from highdie.games.blades.targets import Target
from highdie.games.deep_cuts.diceless_downtime.standing import weigh_hold

WEAK_HOLD = msg("A new tier takes a strong hold, and that takes as much turf as the crew has tiers.")


class WarehouseFields(Sheet, frozen=True, kw_only=True):
    free_acquisitions: Kept[Count] = 0
    """So many have been used in this downtime."""


WAREHOUSE = AddedFields("aftermath", WarehouseFields)
TO_ACQUISITIONS = Target(
    "acquisitions",
    msg("Activities to acquire an asset"),
    msg("Gives the crew so many more activities in each downtime, for acquiring assets."),
    IN_DOWNTIME,
    amount=1,
)


@after(weigh_hold)
def _by_turf(play: Play) -> None:
    CREW.at(play).set(hold=Hold.STRONG if turf(play) >= CREW(play).tier else Hold.WEAK)


@before(develop, order=40)
def _check_hold(play: Play, contributions: object = None) -> None:
    if CREW(play).hold is Hold.WEAK:
        play.forbid("weak_hold", WEAK_HOLD)


@wraps(develop)
def _weigh_new_tier(inner: Callable[..., Developed], play: Play, contributions: object = None) -> Developed:
    """Works out the hold again after a new tier, even if the table took those steps in the other order."""
    tier, developed = CREW(play).tier, inner(play, contributions or {})
    if CREW(play).tier > tier:
        weigh_hold(play)
    return developed


def acquisitions_left(play: Play) -> int:
    allowed = crew_sheet_bonuses(play).total(TO_ACQUISITIONS.id) if play.in_downtime else 0
    return max(0, allowed - WAREHOUSE(play).free_acquisitions)


@wraps(acquire_asset)
def _from_the_warehouse(inner: Callable[..., ActivityResult], play: Play, wanted: Acquisition) -> ActivityResult:
    if acquisitions_left(play) and not wanted.cohort:
        WAREHOUSE.at(play).set(free_acquisitions=WAREHOUSE(play).free_acquisitions + 1)
        DOWNTIME.at(play, wanted.character).set(received=DOWNTIME(play, wanted.character).received + 1)
        play.remark(msg("It takes the crew's extra activity"))
    return inner(play, wanted)


@after(begin_downtime)
def _restock(play: Play) -> None:
    WAREHOUSE.at(play).set(free_acquisitions=0)


class Growth(Record, frozen=True):
    ready: bool
    hint: Word


class Develops(Record, frozen=True):
    develops: Word = ""


@view_model("aftermath/crew.html")
def growth(play: Play) -> Growth | Record:
    return Growth(False, WEAK_HOLD) if CREW(play).hold is Hold.WEAK else Record()


@view_model("crew/standing.html")
def develops(play: Play) -> Develops | Record:
    return Develops() if CREW(play).hold is Hold.WEAK else Record()
