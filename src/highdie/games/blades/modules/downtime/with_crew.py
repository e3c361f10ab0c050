"""The crew lends downtime its tier, its coin and rep, and its hunting grounds."""

from collections.abc import Callable

from highdie.engine.game import derived
from highdie.engine.handles import AddedFields
from highdie.engine.hooks import after, wraps
from highdie.engine.modifiers import Line
from highdie.engine.schema import Count, Kept, Sheet
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.crew.rep import pay_rep
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.standing import own_tier_lines, tier_lines
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME, Payment, price_words
from highdie.games.blades.modules.downtime.rolling import base_quality_lines
from highdie.games.blades.modules.downtime.sheet import DOWNTIME_NUMBERS
from highdie.games.blades.moves.phases import end_score
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target


class GroundsFields(Sheet, frozen=True, kw_only=True):
    grounds_activities: Kept[Count] = 0


GROUNDS = AddedFields("aftermath", GroundsFields)
TO_GROUNDS_ACTIVITIES = Target(
    "grounds_activities",
    msg("Activities in the hunting grounds"),
    msg("Gives so many free activities toward a favored operation on the hunting grounds."),
    IN_DOWNTIME,
    amount=1,
)


def grounds_activities_left(play: Play) -> int:
    return max(0, crew_sheet_bonuses(play).total(TO_GROUNDS_ACTIVITIES.id) - GROUNDS(play).grounds_activities)


GROUNDS_ACTIVITIES_LEFT = derived("aftermath.grounds_activities_left")(grounds_activities_left)


def _work_the_grounds(play: Play, _character: str, _price: int) -> None:
    """Spends a free activity from the hunting grounds. The table judges whether it helps the operation."""
    score = play.state.score
    if not grounds_activities_left(play):
        play.forbid(
            "no_grounds_activity", msg("The crew has no free activity from hunting grounds left for this score.")
        )
    elif score.operation and not score.ended and play.meant("operations", score.operation) not in CREW(play).operations:
        play.forbid("not_favored", msg("The hunting grounds help only with an operation that the crew favors."))
    GROUNDS.at(play).set(grounds_activities=GROUNDS(play).grounds_activities + 1)
    play.remark(msg("The hunting grounds make it free"))


CREW_COIN_PAYMENT = Payment(
    "crew_coin",
    msg("Crew coin"),
    lambda play, _: CREW(play).coin + CREW(play).loot,
    lambda play, _, coin: pay_crew_coin(play, coin),
)
REP_PAYMENT = Payment("rep", msg("Rep"), lambda play, _: CREW(play).rep, lambda play, _, rep: pay_rep(play, rep))
GROUNDS_PAYMENT = Payment(
    "grounds",
    msg("Grounds"),
    lambda play, _: grounds_activities_left(play),
    _work_the_grounds,
    spares_free=True,
    when=msg("It prepares a favored operation on the hunting grounds"),
)


@wraps(price_words)
def _or_rep(_inner: Callable[..., Word], play: Play) -> Word:
    return msg("{n} coin or {n} rep", n=DOWNTIME_NUMBERS(play).activity_price)


@wraps(base_quality_lines)
def _tier(inner: Callable[..., list[Line]], play: Play, character: str | None) -> list[Line]:
    return inner(play, character) + (own_tier_lines(play, character) if character else tier_lines(play, False))


@after(end_score)
def _restore_grounds(play: Play) -> None:
    GROUNDS.at(play).set(grounds_activities=0)
