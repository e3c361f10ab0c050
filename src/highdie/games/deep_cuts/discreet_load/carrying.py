"""Coin and loot weigh on a scoundrel, and can take them past the load that they chose."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from highdie.engine.errors import Refused
from highdie.engine.hooks import after, wraps
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Name, Number
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.load import load as standard
from highdie.games.blades.modules.load.items import LOAD_SHEET, Item, item_of
from highdie.games.blades.moves.coin import mark_coin
from highdie.games.blades.moves.phases import end_score, start_score
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.discreet_load.sheets import BURDEN, DISCRETION, NUMBERS


def coin_carried(play: Play, character: str) -> int:
    return max(0, play.sheet(character).coin - BURDEN(play, character).coin_left)


@step
def is_at_large(play: Play, character: str) -> bool:
    """Says whether a scoundrel is where their coin, and how they look, bear on their load."""
    return True


@step
def heavy_items_hidden(play: Play, character: str) -> int:
    """Gives how many heavy items a scoundrel can have and still be discreet."""
    return 0


@step
def is_heavy(play: Play, character: str, item: Item) -> bool:
    """Says whether an item is too heavy for a scoundrel to carry discreetly."""
    return item.load >= NUMBERS(play).heavy_item_load


@wraps(standard.load_used)
def _with_coin_and_loot(inner: Callable[..., int], play: Play, character: str) -> int:
    burden = coin_carried(play, character) * NUMBERS(play).coin_load + BURDEN(play, character).loot
    return inner(play, character) + (burden if is_at_large(play, character) else 0)


@wraps(standard.current_load)
def _as_laden(inner: Callable[..., str | None], play: Play, character: str) -> str | None:
    """Gives the first load, from the chosen one up, that can hold what is carried. Past them all it is the last."""
    chosen, loads = inner(play, character), standard.loads_on_offer(play)
    if chosen not in loads or not is_at_large(play, character):
        return chosen
    used, bulky = standard.load_used(play, character), _shows_a_heavy_item(play, character)
    fitting = (
        each
        for each in loads[loads.index(chosen) :]
        if used <= standard.limit_with(play, character, each) and not (bulky and DISCRETION(play, each).no_heavy_items)
    )
    return next(fitting, loads[-1])


@wraps(standard.declare)
def _within_the_load(inner: Callable[..., None], play: Play, character: str, item: str) -> None:
    """Forbids an item that does not fit the load that the scoundrel was seen to have, since it was there all along."""
    load, limit = standard.current_load(play, character), standard.load_limit(play, character)
    with _telling_the_load(play, character):
        inner(play, character, item)
    if load is None or load == standard.current_load(play, character):
        return
    used, term = standard.load_used(play, character), Term("items", item)
    if used > limit:
        play.forbid("over_load", standard.over_the_limit(term, used, limit))
    else:
        play.forbid("heavy_item", msg("{item} is too heavy to be carried discreetly.", item=term))


@move(by=OWNER)
def pick_up(play: Play, character: CharacterId, load: Number = 1, text: Name = "") -> None:
    """Picks up loot that weighs so much, or puts some down if that is negative. It lasts until the score ends."""
    name, loot = play.who(character), BURDEN(play, character).loot
    if not load:
        raise Refused("no_weight", msg("Say how much load it is."))
    if loot + load < 0:
        raise Refused("no_loot", msg("{name} carries only {load} load of loot.", name=name, load=loot))
    with _telling_the_load(play, character):
        BURDEN.at(play, character).set(loot=loot + load)
    used, most = standard.load_used(play, character), standard.load_limit(play, character)
    if load > 0 and standard.lacks_load(play, character):
        play.forbid("no_load", msg("{name} must choose a load before carrying anything.", name=name))
    elif load > 0 and used > most:
        rule = msg("That would bring the load to {used}, and {name} can carry {most}.", used=used, name=name, most=most)
        play.forbid("over_load", rule)
    told = msg("{name} picks something up", name=name) if load > 0 else msg("{name} puts something down", name=name)
    play.tell(told, text)


@wraps(mark_coin)
def _pocket(inner: Callable[..., None], play: Play, character: str, amount: int = 1) -> None:
    with _telling_the_load(play, character):
        inner(play, character, amount)


@after(start_score)
def _leave_no_more_than_there_is(play: Play) -> None:
    """Lowers the coin left behind to what is still held, so that it cannot lighten coin pocketed on this score."""
    for character, sheet in play.state.characters.items():
        if BURDEN(play, character).coin_left > sheet.coin:
            BURDEN.at(play, character).set(coin_left=sheet.coin)


@after(end_score)
def _hand_in_the_loot(play: Play) -> None:
    for character in play.state.characters:
        BURDEN.at(play, character).set(loot=0)


def _shows_a_heavy_item(play: Play, character: str) -> bool:
    items = (item_of(play, character, id) for id in LOAD_SHEET(play, character).items)
    return sum(is_heavy(play, character, each) for each in items) > heavy_items_hidden(play, character)


@contextmanager
def _telling_the_load(play: Play, character: str) -> Iterator[None]:
    before = standard.current_load(play, character)
    yield
    now = standard.current_load(play, character)
    if now and now != before and standard.has_set_out(play, character):
        play.remark(msg("{name}'s load is now {load}", name=play.who(character), load=Term("loads", now)))
