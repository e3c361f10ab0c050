"""Recovery ticks the healing clock by the healer's quality."""

from collections.abc import Callable, Sequence

from highdie.engine.handles import AddedNumbers, AddedParams
from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Bonuses, Line, line
from highdie.engine.schema import Count, Record
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_bonuses
from highdie.games.blades.modules.downtime.rolling import ActivityParams, roll_activity
from highdie.games.blades.modules.downtime.sheet import ActivityRoll
from highdie.games.blades.modules.harm.with_downtime import TO_CREW_HEALING, Treatment
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.diceless_downtime.activities import (
    ACTIVITY_NUMBERS,
    PayerParams,
    bonus_lines,
    own_lines,
    without_dice,
)


class RecoveryNumbers(Record, frozen=True, kw_only=True):
    ticks_per_quality: Count = 1
    healer_coin: Count = 1
    untreated_ticks: Count = 1


RECOVERY_NUMBERS = AddedNumbers(RecoveryNumbers)
RECOVERY_PURSE = AddedParams(PayerParams, "recover")


@wraps(roll_activity)
def _treated(
    inner: Callable[..., ActivityRoll],
    play: Play,
    doing: ActivityParams,
    activity: str,
    lines: Sequence[Line],
    bonuses: Bonuses,
) -> ActivityRoll:
    if not isinstance(doing, Treatment):
        return inner(play, doing, activity, lines, bonuses)
    numbers = RECOVERY_NUMBERS(play)
    shared = [] if doing.untreated else crew_bonuses(play).lines(TO_CREW_HEALING.id)
    quality = (each for each in own_lines(lines, bonuses) if each not in shared)
    care = [line(each.source, each.amount * numbers.ticks_per_quality) for each in quality]
    care += shared if ACTIVITY_NUMBERS(play).dice_count else []
    care = [line(msg("No treatment"), numbers.untreated_ticks)] if doing.untreated else care
    price = 0 if doing.healer_quality is None else numbers.healer_coin
    return without_dice(play, doing, activity, care + bonus_lines(play, bonuses), price)
