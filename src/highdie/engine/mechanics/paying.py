"""Works out what something costs, puts the price into words and takes it."""

from collections.abc import Mapping

from highdie.engine.errors import Refused
from highdie.engine.mechanics.names import is_secret, title
from highdie.engine.mechanics.scope import Scope, Spot, split
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, Pay
from highdie.engine.play import AnyPlay
from highdie.engine.words import Message, Secret, Term, Word, msg

Bill = dict[Spot, int]


def bill_for(scope: Scope, pay: Pay, times: int = 1) -> Bill:
    bill: Bill = {}
    for name, written in pay.items():
        if (spot := scope.spot(split(name))) and (amount := times * scope.value(written)) > 0:
            bill[spot] = bill.get(spot, 0) + amount
    return bill


def summed(one: Bill, other: Bill) -> Bill:
    return one | {spot: one.get(spot, 0) + amount for spot, amount in other.items()}


def price_of(scope: Scope, option: str, times: int = 1) -> Bill:
    """Gives what a built-in option costs by the packs' `prices`."""
    return bill_for(scope, MECHANICS(scope.play).prices.get(option, {}), times)


def price_words(play: AnyPlay, bill: Mapping[Spot, int]) -> tuple[Word, ...]:
    return tuple(spot.value.quantity(amount, spot.unit(play, amount)) for spot, amount in bill.items())


def has_no_price(play: AnyPlay, source: Term, price: Pay) -> bool:
    """Tells whether an entry's price names a module that is off. Such an entry is not offered, and is never free."""
    return bool(price) and (source.kind, source.id) in play.rules.unpayable


def check_priced(play: AnyPlay, source: Term, price: Pay) -> None:
    if has_no_price(play, source, price):
        play.forbid("not_offered", play.rules.unpayable[source.kind, source.id].problem)


def most_payable(play: AnyPlay, spot: Spot) -> int | None:
    """Gives the most that can be paid from a value, or None where marking past its end has a rule of its own."""
    value, keys = spot.value, spot.holder.keys
    if value.purse:
        return value.purse[0](play, *keys)
    if not value.marked:
        return spot.read(play) - (value.track.low if value.track else 0)
    if value.add or not value.track or value.track in play.rules.watched:
        return None
    return value.track.length(play, *keys) - spot.read(play)


def can_pay(play: AnyPlay, bill: Mapping[Spot, int]) -> bool:
    return all((means := most_payable(play, spot)) is None or amount <= means for spot, amount in bill.items())


def pay(play: AnyPlay, bill: Mapping[Spot, int]) -> None:
    """Takes a bill. If the GM allows what cannot be paid, it takes as much as there is."""
    for spot, amount in bill.items():
        value, holder = spot
        if holder.kind == CHARACTER:
            play.need_agreement(holder.sheet[1])
        if value.purse:
            held, take = value.purse
            try:
                take(play, *holder.keys, amount)
            except Refused as short:
                play.forbid(short.code, short.message)
                take(play, *holder.keys, held(play, *holder.keys))
            continue
        if (means := most_payable(play, spot)) is not None and amount > means:
            play.forbid("cannot_pay", _too_dear(play, spot, amount, means))
            amount = max(0, means)
        spot.add(play, amount if value.marked else -amount)


def _too_dear(play: AnyPlay, spot: Spot, amount: int, means: int) -> Message:
    has: Word = Secret(means) if is_secret(play, spot.holder) else means
    price, name = price_words(play, {spot: amount}), title(play, spot.holder)
    if spot.value.marked:
        return msg("That costs {price}. {name} has room for {has}.", price=price, name=name, has=has)
    return msg("That costs {price}. {name} has {has}.", price=price, name=name, has=has)
