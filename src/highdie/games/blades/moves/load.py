"""Load and items."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import ArmorBox, Item, LoadId, To
from highdie.games.blades.play import Play


def load_limit(play: Play, character: str) -> int:
    load = play.sheet(character).load
    if load not in play.content.loads:
        return 0
    return play.content.loads[load].limit + bonuses_for(play, character, {"load": load}).total(To.LOAD_LIMIT)


def load_used(play: Play, character: str) -> int:
    return sum(play.content.items.get(id, Item()).load for id in play.sheet(character).items)


LOAD_LIMIT = derived("characters.*.load_limit")(load_limit)
LOAD_USED = derived("characters.*.load_used")(load_used)


@move(by=OWNER, aloud=True)
def choose_load(play: Play, character: CharacterId, load: LoadId) -> None:
    """Sets out for a score: no item is declared yet, and armor and heavy armor are restored."""
    play.write(character, load=load, items=())
    play.change("characters", character, "armor", armor=False, heavy=False)
    play.tell(msg("{name} chooses a load", name=play.who(character)), Term("loads", load))


@move(by=OWNER)
def use_item(play: Play, character: CharacterId, item: Name) -> None:
    """Declares an item against the load. One that no pack lists is a write-in, and weighs 1."""
    name, term = play.who(character), Term("items", item)
    if item in play.sheet(character).items:
        raise Refused("item_carried", msg("{name} already has that: {item}.", name=name, item=term))
    _declare(play, character, item)
    play.tell(msg("{name} takes out an item", name=name), term)


def wear_armor(play: Play, character: str, box: ArmorBox) -> None:
    """Declares the item behind an armor box, unless it is carried already or no pack lists one."""
    giving = [id for id, item in play.content.items.items() if item.armor is box]
    if giving and not set(giving) & set(play.sheet(character).items):
        _declare(play, character, giving[0])


def _declare(play: Play, character: str, item: str) -> None:
    sheet, name, term = play.sheet(character), play.who(character), Term("items", item)
    needs = play.content.items.get(item, Item()).needs
    if needs and needs not in sheet.items:
        play.forbid("item_needs_another", msg("{item} goes on top of {other}.", item=term, other=Term("items", needs)))
    play.write(character, items=(*sheet.items, item))
    used, limit = load_used(play, character), load_limit(play, character)
    if sheet.load is None:
        play.forbid("no_load", msg("{name} must choose a load before carrying anything.", name=name))
    elif used > limit:
        text = msg(
            "{item} would bring the load to {used}, and the limit is {limit}.", item=term, used=used, limit=limit
        )
        play.forbid("over_load", text)
