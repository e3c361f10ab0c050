"""A suggestion is what another seat offers to a draft, such as a bargain with its price."""

from collections.abc import Collection, Sequence

from msgspec import to_builtins

from highdie.engine.bargains import Price
from highdie.engine.data.parsing import convert
from highdie.engine.schema import Json, JsonObject, Record, replace


class Suggestion(Record, frozen=True, kw_only=True):
    param: str
    text: str
    seat: str
    by: str
    price: Price | None = None
    """The price that goes into the parameter `<param>_price` when the suggestion is taken."""
    answered: bool = False


def with_prices(
    change: JsonObject, params: JsonObject, offers: Sequence[Suggestion], names: Collection[str]
) -> dict[str, Json]:
    """Makes a change that takes an offer's words take its price too, unless it names the price that it saw."""
    priced = dict(change)
    for param, text in change.items():
        if f"{param}_price" in names and text != params.get(param):
            prices = [each.price for each in offers if (each.param, each.text) == (param, text)]
            priced.setdefault(f"{param}_price", to_builtins(prices[-1]) if prices else None)
    return priced


def answered(offer: Suggestion, change: JsonObject, params: JsonObject, declined: str) -> Suggestion:
    """Marks an offer that a change has taken at its price, or whose seat was declined."""
    price = params.get(f"{offer.param}_price")
    taken = change.get(offer.param) == offer.text and offer.price == (convert(price, Price) if price else None)
    return replace(offer, answered=offer.answered or taken or offer.seat == declined)
