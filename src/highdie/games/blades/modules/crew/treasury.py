"""The crew gains and spends coin, and divides its loot."""

from typing import cast

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.hooks import after
from highdie.engine.moves import ANYONE, ONCE, move
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import furnish
from highdie.engine.schema import Count
from highdie.engine.state import SETUP, CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.moves.aftermath import Stage
from highdie.games.blades.moves.coin import gain_coin, gain_stash
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW, Target

TO_COIN_LIMIT = Target(
    "coin_limit", msg("Room for more coin"), msg("Adds to the coin that the crew can keep."), FOR_THE_CREW, amount=4
)


def coin_limit(play: Play) -> int:
    return CREW_NUMBERS(play).crew_coin_boxes + crew_sheet_bonuses(play).total(TO_COIN_LIMIT.id)


CREW_COIN = Track("crew.coin", msg("The crew's coin"), coin_limit)
LOOT = Track("crew.loot", msg("Loot"))
COIN_LIMIT = derived("crew.coin_limit")(coin_limit)


def gain_crew_coin(play: Play, coin: int) -> None:
    """Adds to the coin of the crew. What the vault cannot hold joins the loot."""
    if over := play.mark(LOOT, by=coin - play.mark(CREW_COIN, by=coin)):
        play.remark(msg("The crew can keep no more, so {coin} coin joins the loot", coin=over))


@after(furnish)
def _spill(table: AnyPlay, /) -> None:
    """Moves to the loot any coin for which a change of the table's rules leaves no room."""
    play = cast(Play, table)
    if any(part[0] in SETUP for part in play.touched) and (over := CREW(play).coin - coin_limit(play)) > 0:
        CREW.at(play).set(coin=CREW(play).coin - over, loot=CREW(play).loot + over)


def check_crew_can_pay(price: int, held: int) -> None:
    if price > held:
        text = msg(
            "That costs {price} coin, and the crew has {held}, which is {n} short.",
            price=price,
            held=held,
            n=price - held,
        )
        raise Refused("cannot_pay", text)


def pay_crew_coin(play: Play, price: int, paid: int = 0) -> None:
    """Pays from the loot, then from the crew's coin. `paid` is what members have already put in."""
    check_crew_can_pay(price, paid + CREW(play).loot + CREW(play).coin)
    owed = price - paid
    play.mark(CREW_COIN, by=-owed - play.mark(LOOT, by=-owed))


@move(by=ANYONE, occasion=ONCE)
def divide_loot(
    play: Play,
    crew: Count = 0,
    coin: dict[CharacterId, Count] | None = None,
    stash: dict[CharacterId, Count] | None = None,
) -> None:
    """Shares out some or all of the loot: to the crew's coin, and to scoundrels' coin and stash."""
    coin, stash, loot = coin or {}, stash or {}, CREW(play).loot
    shared = crew + sum(coin.values()) + sum(stash.values())
    if not shared:
        raise Refused("nothing_shared", msg("Give someone a share."))
    if shared > loot:
        text = msg(
            "That shares out {shared} coin, and the loot is {loot}, which is {n} short.",
            shared=shared,
            loot=loot,
            n=shared - loot,
        )
        raise Refused("cannot_pay", text)
    if play.mark(CREW_COIN, by=crew) < crew:
        raise Refused("too_much_coin", msg("The crew can keep only {most} coin.", most=CREW_COIN.length(play)))
    play.mark(LOOT, by=-shared)
    for character, share in coin.items():
        gain_coin(play, character, share)
    for character, share in stash.items():
        gain_stash(play, character, share)
    play.tell(msg("The loot is divided"), msg("{coin} coin is left", coin=loot - shared) if shared < loot else "")


LOOT_STAGE = Stage("loot", 20)
