"""Status can be bought, and powerful friends take heat off."""

from collections.abc import Callable

from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import view_model, wraps
from highdie.engine.modifiers import Line, line
from highdie.engine.moves import ANYONE, Occasion, move
from highdie.engine.schema import Count, Record
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crew.politics import shift_status
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import FactionId
from highdie.games.deep_cuts.diceless_downtime.development import Paid
from highdie.games.deep_cuts.diceless_downtime.standing import friends_relief

FRIENDLY = 2
"""Coin buys status as far as this, and from here a faction shields the crew."""


class StatusNumbers(Record, frozen=True, kw_only=True):
    status_coin: Count = 6
    shielding_tier: Count = 3


STATUS_NUMBERS = AddedNumbers(StatusNumbers)


def status_price(play: Play, faction: str) -> int:
    return FACTION(play, faction).tier * STATUS_NUMBERS(play).status_coin


@move(by=ANYONE, occasion=Occasion(per=("faction",)))
def buy_status(play: Play, faction: FactionId) -> Paid:
    """Pays the crew's coin for one more status with a faction, as far as +2."""
    if FACTION(play, faction).status >= FRIENDLY:
        play.forbid("status_capped", msg("Coin buys no status past +{most}.", most=FRIENDLY))
    pay_crew_coin(play, price := status_price(play, faction))
    shift_status(play, faction, 1)
    play.tell(
        msg("The crew pays its respects to {name}", name=play.name("factions", faction)), msg("{n} coin", n=price)
    )
    return Paid(price=price)


@wraps(friends_relief)
def _powerful_friends(inner: Callable[..., list[Line]], play: Play) -> list[Line]:
    least = STATUS_NUMBERS(play).shielding_tier
    friends = (id for id, each in FACTION.all(play).items() if each.tier >= least and each.status >= FRIENDLY)
    return inner(play) + [line(play.name("factions", id), 1) for id in friends]


class Courted(Record, frozen=True):
    factions: list[tuple[str, Word]]


@view_model("forms/buy_status.html")
def courted(play: Play) -> Courted:
    ids = (id for id, each in FACTION.all(play).items() if each.status < FRIENDLY)
    return Courted(
        [(id, msg("{name} · {n} coin", name=play.name("factions", id), n=status_price(play, id))) for id in ids]
    )


@view_model("diceless/status.html", slot="upkeep")
def status_for_sale(play: Play) -> Record | None:
    return Record() if any(each.status < FRIENDLY for each in FACTION.all(play).values()) else None
