"""Work on a project and acquiring an asset bring a known amount, to which coin can add."""

from collections.abc import Callable, Sequence

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedNumbers, AddedParams
from highdie.engine.hooks import wraps
from highdie.engine.levels import Band
from highdie.engine.modifiers import Bonuses, Line, line
from highdie.engine.play import adjustment
from highdie.engine.schema import Count, Record, replace
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME
from highdie.games.blades.modules.downtime.assets import Acquisition
from highdie.games.blades.modules.downtime.projects import ProjectWork, work_on_project
from highdie.games.blades.modules.downtime.results import ActivityResult
from highdie.games.blades.modules.downtime.rolling import (
    TO_RESULT_LEVEL,
    ActivityParams,
    base_quality_lines,
    roll_activity,
)
from highdie.games.blades.modules.downtime.sheet import ActivityRoll
from highdie.games.blades.moves.coin import pay_coin
from highdie.games.blades.moves.rolling import TO_DICE
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target


class PayerParams(Record, frozen=True, kw_only=True):
    from_crew: bool = False
    """The crew's coin pays the activity's own price."""


class BuyMoreParams(Record, frozen=True, kw_only=True):
    more: Count = 0
    """So many more ticks, or levels of quality, are bought with coin."""


class ActivityNumbers(Record, frozen=True, kw_only=True):
    ticks_per_dot: Count = 1
    tick_coin: Count = 1
    asset_coin: Count = 1
    quality_coin: Count = 1
    dice_count: bool = True


PURSE = AddedParams(PayerParams, "work_on_project", "acquire_asset")
BOUGHT = AddedParams(BuyMoreParams, "work_on_project", "acquire_asset")
ACTIVITY_NUMBERS = AddedNumbers(ActivityNumbers)
TO_TICKS = Target(
    "activity_ticks",
    msg("More ticks without a roll"),
    msg("Adds ticks to an activity that is not rolled."),
    IN_DOWNTIME,
    amount=1,
    reads=("roll",),
)


def without_dice(play: Play, doing: ActivityParams, activity: str, lines: Sequence[Line], price: int) -> ActivityRoll:
    """Takes an activity's price in coin, and gives it the sum of some lines as its result."""
    if doing.friend:
        raise _no_roll()
    if PURSE(play).from_crew:
        pay_crew_coin(play, price)
    else:
        pay_coin(play, doing.character, price)
    play.tally("price", [line(msg("Coin"), price)])
    amount = max(0, play.tally("amount", [*lines, *adjustment(doing.adjust)]))
    return ActivityRoll(activity=activity, dice=0, highest=0, level=Band.FULL.rank, fixed=amount)


def own_lines(lines: Sequence[Line], bonuses: Bonuses) -> list[Line]:
    """Gives what a pool would have held without the dice of abilities, upgrades and claims."""
    given = bonuses.lines(TO_DICE.id)
    return [each for each in lines if each not in given]


def bonus_lines(play: Play, bonuses: Bonuses) -> list[Line]:
    """Gives what abilities, upgrades and claims add. One that was written for a roll adds its dice or levels."""
    rolled = (TO_DICE, TO_RESULT_LEVEL) if ACTIVITY_NUMBERS(play).dice_count else ()
    return [each for target in (TO_TICKS, *rolled) for each in bonuses.lines(target.id)]


@wraps(roll_activity)
def _not_rolled(
    inner: Callable[..., ActivityRoll],
    play: Play,
    doing: ActivityParams,
    activity: str,
    lines: Sequence[Line],
    bonuses: Bonuses,
) -> ActivityRoll:
    numbers, more = ACTIVITY_NUMBERS(play), BOUGHT(play).more
    if isinstance(doing, ProjectWork):
        base = [line(each.source, each.amount * numbers.ticks_per_dot) for each in own_lines(lines, bonuses)]
        price = more * numbers.tick_coin
    elif isinstance(doing, Acquisition):
        base = base_quality_lines(play, None if doing.cohort else doing.character)
        price = numbers.asset_coin + more * numbers.quality_coin
    else:
        return inner(play, doing, activity, lines, bonuses)
    bought = [line(msg("Coin"), more)] if more else []
    return without_dice(play, doing, activity, [*base, *bonus_lines(play, bonuses), *bought], price)


@wraps(work_on_project)
def _unhurried(inner: Callable[..., ActivityResult], play: Play, work: ProjectWork) -> ActivityResult:
    """Refuses a push, an assist or a bargain on a project, and ignores harm, since nothing is rolled."""
    if work.push or work.assist or work.bargain or work.special_armor:
        raise _no_roll()
    return inner(play, replace(work, harm_applies=False))


def _no_roll() -> Refused:
    return Refused(
        "no_roll", msg("This activity is not rolled, so a friend, a push, an assist or a bargain adds nothing.")
    )
