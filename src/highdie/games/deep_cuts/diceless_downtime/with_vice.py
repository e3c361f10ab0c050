"""A vice costs coin, and clears stress without a roll."""

from collections.abc import Callable, Sequence

from highdie.engine.handles import AddedNumbers, AddedParams
from highdie.engine.hooks import wraps
from highdie.engine.mechanics.names import Superseded
from highdie.engine.modifiers import Bonuses, Line, line
from highdie.engine.schema import Count, Level, Record
from highdie.engine.words import msg
from highdie.games.blades.modules.downtime.rolling import ActivityParams, roll_activity
from highdie.games.blades.modules.downtime.sheet import ActivityRoll
from highdie.games.blades.modules.stress.stress import STRESS_SHEET
from highdie.games.blades.modules.vice.indulging import VICE_RELIEF, Indulgence, overindulges
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.diceless_downtime.activities import PayerParams, without_dice


class ViceNumbers(Record, frozen=True, kw_only=True):
    vice_coin: Count = 1
    most_relief: Count = 0
    """With 0, a vice clears all the stress."""
    overindulging_relief: Level = 6


VICE_NUMBERS = AddedNumbers(ViceNumbers)
VICE_PURSE = AddedParams(PayerParams, "indulge_vice")
OWN_RELIEF = Superseded(VICE_RELIEF.id)


@wraps(roll_activity)
def _indulged(
    inner: Callable[..., ActivityRoll],
    play: Play,
    doing: ActivityParams,
    activity: str,
    lines: Sequence[Line],
    bonuses: Bonuses,
) -> ActivityRoll:
    if not isinstance(doing, Indulgence):
        return inner(play, doing, activity, lines, bonuses)
    numbers, marked = VICE_NUMBERS(play), STRESS_SHEET(play, doing.character).stress
    relief = line(msg("Stress"), min(marked, numbers.most_relief or marked))
    return without_dice(play, doing, activity, [relief], numbers.vice_coin)


@wraps(overindulges)
def _by_relief(_inner: Callable[..., bool], play: Play, relief: int, marked: int) -> bool:
    return min(relief, marked) >= VICE_NUMBERS(play).overindulging_relief
