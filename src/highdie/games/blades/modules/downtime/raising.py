"""A scoundrel pays coin to improve an activity's result."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.errors import Refused
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, msg
from highdie.games.blades.modules.downtime.activities import COIN_PAYMENT, Payment
from highdie.games.blades.modules.downtime.results import ActivityResult, ActivityRollKind, kind_of, settle_activity
from highdie.games.blades.modules.downtime.sheet import DOWNTIME, ActivityRoll
from highdie.games.blades.play import Play


def next_level_price(play: Play, roll: ActivityRoll) -> int | None:
    """Gives the coin that raises a result by one level, or None once it can go no higher."""
    if roll.fixed is not None:
        return None
    kind = kind_of(play, roll)
    return 1 if roll.level < kind.best.rank else kind.price_beyond(play)


def raise_price(play: Play, character: str) -> int | None:
    """Gives the coin that raises a scoundrel's last result, or None where paying could gain nothing."""
    roll = DOWNTIME(play, character).last
    if roll is None or roll.activity not in play.rules.each(ActivityRollKind):
        return None
    clock = play.state.clocks.get(roll.clock or "")
    finished = clock and not clock.secret and clock.filled >= clock.size
    return next_level_price(play, roll) if kind_of(play, roll).to_gain(play, character) and not finished else None


@move(by=OWNER, aloud=True)
def improve_result(
    play: Play, character: CharacterId, coin: Annotated[int, Meta(ge=1, le=100)] = 1, from_crew: bool = False
) -> ActivityResult:
    """Pays coin, the scoundrel's or the crew's, to raise their last activity's result."""
    roll, name = DOWNTIME(play, character).last, play.who(character)
    if roll is None:
        raise Refused("no_roll", msg("{name} has no downtime roll to improve.", name=name))
    play.item(Payment, "crew_coin" if from_crew else COIN_PAYMENT.id, msg("way to pay")).take(play, character, coin)
    left = coin
    while left:
        price = next_level_price(play, roll)
        if price is None:
            raise Refused("result_at_best", _too_much(coin - left))
        if price > left:
            text = msg("The next level costs {price} coin, which is {missing} more.", price=price, missing=price - left)
            raise Refused("cannot_pay", text)
        roll, left = replace(roll, level=roll.level + 1), left - price
    return settle_activity(
        play, character, roll, msg("{name} pays {coin} coin for a better result", name=name, coin=coin)
    )


def _too_much(enough: int) -> Message:
    if enough:
        return msg("{coin} coin makes that result as good as it can be.", coin=enough)
    return msg("That result is already as good as it can be.")
