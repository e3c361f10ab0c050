"""The crew's coin, and the loot that waits to be divided."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.play import Play


def coin_limit(play: Play) -> int:
    return play.numbers.crew_coin_boxes + crew_sheet_bonuses(play).total(To.COIN_LIMIT)


CREW_COIN = Track("crew.coin", msg("The crew's coin"), coin_limit)
LOOT = Track("crew.loot", msg("Loot"))
COIN_LIMIT = derived("crew.coin_limit")(coin_limit)


def gain_crew_coin(play: Play, coin: int) -> None:
    """What the vault cannot hold joins the loot."""
    if over := play.mark(LOOT, by=coin - play.mark(CREW_COIN, by=coin)):
        play.remark(msg("The crew can keep no more, so {coin} coin joins the loot", coin=over))


def pay_crew_coin(play: Play, price: int, paid: int = 0) -> None:
    """Pays from the loot, then from the crew's coin. `paid` is what members have already put in."""
    held = paid + play.crew.loot + play.crew.coin
    if price > held:
        text = msg(
            "That costs {price} coin, and the crew has {held}, which is {n} short.",
            price=price,
            held=held,
            n=price - held,
        )
        raise Refused("cannot_pay", text)
    owed = price - paid
    play.mark(CREW_COIN, by=-owed - play.mark(LOOT, by=-owed))
