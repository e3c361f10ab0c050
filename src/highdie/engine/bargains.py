"""A bargain's price is paid as part of the roll that takes it. Each game and module declares the kinds that it has."""

from collections.abc import Callable
from typing import Annotated, Any

from highdie.engine.errors import Malformed
from highdie.engine.hooks import Contribution
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Level, Name, Record, ref
from highdie.engine.state import ClockId
from highdie.engine.words import Word, msg


class Price(Record, frozen=True, kw_only=True):
    kind: Annotated[str, ref("bargain_prices", "kind of price")]
    amount: Level = 1
    clock: ClockId | None = None
    """A tick goes on this clock."""
    name: Name = ""
    """What it leaves on a sheet, such as a wound, has this name. Without one it takes the bargain's words, if few."""


class PriceKind(Contribution, frozen=True):
    kind = "bargain_prices"
    id: str
    order: int
    words: Callable[[int], Word]
    pay: Callable[[Any, str, Price, str], object]
    """Takes the price. Its arguments are the play, the character, the price and the bargain's words."""
    on_clock: bool = False
    named: bool = False
    """Whether the price leaves something on a sheet, which whoever offers it may name."""


def price_words(play: AnyPlay, price: Price) -> Word:
    words = play.rules.each(PriceKind)[price.kind].words(price.amount)
    if price.name:
        words = msg("{price} ({name})", price=words, name=price.name)
    return msg("{price} on {clock}", price=words, clock=play.name("clocks", price.clock)) if price.clock else words


def check_price(play: AnyPlay, price: Price) -> None:
    if play.rules.each(PriceKind)[price.kind].on_clock != bool(price.clock):
        raise Malformed(msg("A price in ticks names its clock, and no other price does."))
    if price.clock and play.state.clocks[price.clock].secret:
        raise Malformed(msg("A bargain's price is known to all, so it cannot be on a secret clock."))


def pay_price(play: AnyPlay, character: str, bargain: str, price: Price | None) -> None:
    """Takes the price of a bargain that was accepted. One of only words has none."""
    if bargain and price:
        check_price(play, price)
        play.rules.each(PriceKind)[price.kind].pay(play, character, price, bargain)
