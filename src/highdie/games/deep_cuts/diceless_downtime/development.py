"""Upgrades are bought with coin, and a tier is earned with them."""

from collections.abc import Callable

from highdie.engine.errors import Malformed
from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import before, wraps
from highdie.engine.moves import ANYONE, Occasion, move
from highdie.engine.schema import Count, Name, Record
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.crew.content import CREW_KINDS, UpgradeGroup, UpgradeId
from highdie.games.blades.modules.crew.development import develop
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.modules.crew.upgrades import Purchase, buy, sold_for_coin
from highdie.games.blades.moves.aftermath import Stage
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold

UPKEEP_STAGE = Stage("upkeep", 45)


class TierNeeds(Record, frozen=True):
    upgrades: int
    cohorts: int


TIER_NEEDS = (TierNeeds(6, 1), TierNeeds(8, 2), TierNeeds(12, 4), TierNeeds(20, 6))


class UpgradeNumbers(Record, frozen=True, kw_only=True):
    box_coin: Count = 10
    special_box_coin: Count = 8


UPGRADE_NUMBERS = AddedNumbers(UpgradeNumbers)


class Paid(Record, frozen=True, kw_only=True):
    price: int


def box_price(play: Play, upgrade: str | None) -> int:
    """Gives the coin for one box. A cohort's elite rank costs what a general upgrade does, and so does a write-in."""
    entry, numbers = CREW_KINDS(play).upgrades.get(upgrade or ""), UPGRADE_NUMBERS(play)
    special = (
        entry and entry.group is UpgradeGroup.SPECIAL and not any("gang_type" in each.when for each in entry.modifiers)
    )
    return numbers.special_box_coin if special else numbers.box_coin


@move(by=ANYONE, occasion=Occasion(per=("upgrade", "name")))
def buy_upgrade(play: Play, upgrade: UpgradeId | None = None, name: Name = "") -> Paid:
    """Pays the crew's coin for one box of an upgrade, or for one that is written in by `name`."""
    if bool(upgrade) == bool(name := name.strip()):
        raise Malformed(msg("Choose one upgrade, or write one in."))
    buy(play, Purchase(upgrades={upgrade: 1}) if upgrade else Purchase(own_upgrades=(name,)))
    pay_crew_coin(play, price := box_price(play, upgrade))
    play.tell(msg("The crew buys an upgrade"), Term("upgrades", upgrade) if upgrade else name)
    return Paid(price=price)


@wraps(sold_for_coin)
def _for_sale(_inner: Callable[..., bool], play: Play) -> bool:
    return True


def next_tier_needs(play: Play) -> TierNeeds | None:
    """Gives what the next tier takes, or None while the hold is weak. Tiers past the list take its last entry."""
    crew = CREW(play)
    return TIER_NEEDS[min(crew.tier, len(TIER_NEEDS) - 1)] if crew.hold is Hold.STRONG else None


def upgrades_held(play: Play) -> int:
    return sum(CREW(play).upgrades.values()) + len(CREW(play).own_upgrades)


@before(develop)
def _check_upgrades(play: Play, contributions: object = None) -> None:
    if (needs := next_tier_needs(play)) and (held := upgrades_held(play)) < needs.upgrades:
        rule = msg(
            "The next tier takes {needed} upgrade boxes, and the crew has {held}.", needed=needs.upgrades, held=held
        )
        play.forbid("upgrades_short", rule)
