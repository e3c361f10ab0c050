"""Coin, stash, lifestyle and retirement."""

from typing import Annotated

from msgspec import Meta

from highdie.engine import limits
from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.schema import Number
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.moves.presence import settle_departure
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL

Coins = Annotated[int, Meta(ge=1, le=limits.NUMBER)]
COIN = Track("characters.*.coin", msg("A scoundrel's coin"), lambda play, _: play.numbers.coin_boxes)
STASH = Track("characters.*.stash", msg("Stash"), lambda play, _: play.numbers.stash_boxes)
COIN_MAX = derived("characters.*.coin_max")(COIN.length)
STASH_MAX = derived("characters.*.stash_max")(STASH.length)


@derived("characters.*.lifestyle")
def lifestyle(play: Play, character: str) -> int:
    return play.sheet(character).stash // play.numbers.stash_row


def retirement(play: Play, character: str) -> str | None:
    """Gives the best end that the stash would buy today."""
    ends, stash = play.content.retirements, play.sheet(character).stash
    return max((id for id in ends if ends[id].stash <= stash), key=lambda id: ends[id].stash, default=None)


RETIREMENT = derived("characters.*.retirement")(retirement)


def gain_coin(play: Play, character: str, coin: int) -> None:
    held, most = play.sheet(character).coin + coin, COIN.length(play, character)
    if held > most:
        text = msg(
            "{name} can keep {most} coin, not {held}. Spend or stash the rest.",
            name=play.who(character),
            most=most,
            held=held,
        )
        raise Refused("too_much_coin", text)
    SCOUNDREL.at(play, character).set(coin=held)


def pay_coin(play: Play, character: str, coin: int) -> None:
    if coin > (held := play.sheet(character).coin):
        name, short = play.who(character), coin - held
        text = msg(
            "That costs {price} coin, and {name} has {held}, which is {n} short.",
            price=coin,
            name=name,
            held=held,
            n=short,
        )
        raise Refused("cannot_pay", text)
    play.mark(COIN, character, by=-coin)


def gain_stash(play: Play, character: str, stash: int) -> None:
    if lost := stash - play.mark(STASH, character, by=stash):
        play.warn(msg("{name}'s stash is full, and {lost} is lost", name=play.who(character), lost=lost), character)


@move(by=OWNER)
def mark_coin(play: Play, character: CharacterId, amount: Number = 1) -> None:
    """Gains coin, or spends it if negative."""
    name = play.who(character)
    if amount < 0:
        pay_coin(play, character, -amount)
        play.tell(msg("{name} spends {coin} coin", name=name, coin=-amount))
    else:
        gain_coin(play, character, amount)
        play.tell(msg("{name} gains {coin} coin", name=name, coin=amount))


@move(by=OWNER)
def stash_coin(play: Play, character: CharacterId, coin: Coins = 1) -> None:
    """Moves coin into the stash, one for one."""
    pay_coin(play, character, coin)
    gain_stash(play, character, coin)
    play.tell(msg("{name} stashes {coin} coin", name=play.who(character), coin=coin))


@move(by=OWNER)
def draw_stash(play: Play, character: CharacterId, coin: Coins = 1) -> None:
    """Sells off stash for coin, at a loss."""
    name, price, held = play.who(character), coin * play.numbers.stash_per_coin, play.sheet(character).stash
    if price > held:
        text = msg(
            "That costs {price} stash, and {name} has {held}, which is {n} short.",
            price=price,
            name=name,
            held=held,
            n=price - held,
        )
        raise Refused("cannot_pay", text)
    play.mark(STASH, character, by=-price)
    gain_coin(play, character, coin)
    play.tell(msg("{name} draws {coin} coin from their stash", name=name, coin=coin))


@move(by=OWNER)
def retire(play: Play, character: CharacterId) -> None:
    """Takes a scoundrel out of play, to the end that their stash buys. The sheet is kept."""
    name = play.who(character)
    if play.sheet(character).retired:
        raise Refused("retired", msg("{name} has retired.", name=name))
    SCOUNDREL.at(play, character).set(retired=True)
    settle_departure(play, character)
    end = retirement(play, character)
    outcome: Word = Term("retirements", end) if end else ""
    play.tell(msg("{name} retires", name=name), outcome)


@move(by=GM)
def restore(play: Play, character: CharacterId) -> None:
    """Brings a retired or dead scoundrel back into play."""
    sheet, name = play.sheet(character), play.who(character)
    if not sheet.retired and not sheet.dead:
        raise Refused("in_play", msg("{name} is still in play.", name=name))
    SCOUNDREL.at(play, character).set(retired=False, dead=False)
    play.tell(msg("{name} is back", name=name))
