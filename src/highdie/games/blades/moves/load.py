"""Load and items."""

from highdie.engine.errors import Malformed, Refused
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for, item_of
from highdie.games.blades.content import ArmorBox, Item, LoadId, To
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase


def load_limit(play: Play, character: str) -> int:
    """A prisoner has only what the crew can smuggle in."""
    load = play.sheet(character).load
    if play.sheet(character).in_prison:
        return bonuses_for(play, character).total(To.PRISON_LOAD)
    if load not in play.content.loads:
        return 0
    return play.content.loads[load].limit + bonuses_for(play, character, {"load": load}).total(To.LOAD_LIMIT)


def load_used(play: Play, character: str) -> int:
    """The crew's rigging carries some of it for nothing, except in prison."""
    sheet = play.sheet(character)
    items = [item_of(play, character, id) for id in sheet.items]
    rigged = sum(item.load for item in items if item.kind in play.crew.rigging and not sheet.in_prison)
    return sum(item.load for item in items) - min(rigged, bonuses_for(play, character).total(To.FREE_LOAD))


def items_for(play: Play, character: str) -> dict[str, Item]:
    """What a scoundrel may declare: their playbook's items, the standard ones, then their own write-ins."""
    sheet = play.sheet(character)
    return {id: item_of(play, character, id) for id in (*playbook_items(play, sheet.playbook), *sheet.own_items)}


def playbook_items(play: Play, playbook: str) -> dict[str, Item]:
    """A playbook's own items, then the standard ones."""
    books, items = play.content.playbooks, play.content.items
    reserved = {id for each in books.values() for id in each.items}
    own = books[playbook].items if playbook in books else ()
    return {id: items[id] for id in (*own, *(id for id in items if id not in reserved))}


LOAD_LIMIT = derived("characters.*.load_limit")(load_limit)
LOAD_USED = derived("characters.*.load_used")(load_used)


@move(by=OWNER, aloud=True)
def choose_load(play: Play, character: CharacterId, load: LoadId) -> None:
    """Sets out for a score: no item is declared yet, and armor and heavy armor are restored.

    During a score it only corrects the load, and keeps what has been declared and spent.
    """
    if has_set_out(play, character):
        _change_load(play, character, load)
    else:
        pack(play, character, load)
    play.tell(msg("{name} chooses a load", name=play.who(character)), Term("loads", load))


def has_set_out(play: Play, character: str) -> bool:
    return play.state.phase is Phase.SCORE and not play.sheet(character).needs_load


def _change_load(play: Play, character: str, load: str) -> None:
    before = load_limit(play, character)
    play.write(character, load=load)
    used, limit = load_used(play, character), load_limit(play, character)
    if limit < min(used, before):
        name = play.who(character)
        text = msg("{name} already carries {used} load, and that allows {limit}.", name=name, used=used, limit=limit)
        play.forbid("over_load", text)


def pack(play: Play, character: str, load: str | None) -> None:
    play.write(character, load=load, items=(), needs_load=False)
    play.change("characters", character, "armor", armor=False, heavy=False)


@move(by=OWNER)
def use_item(
    play: Play, character: CharacterId, item: Name, load: Count | None = None, fine: bool | None = None
) -> None:
    """Declares an item against the load. A write-in weighs 1 unless `load` says otherwise, and stays on the sheet."""
    item = play.listed("items", item)
    name, term = play.who(character), Term("items", item)
    if not item:
        raise Refused("no_item", msg("Choose an item, or write one in."))
    if item in play.sheet(character).items:
        raise Refused("item_carried", msg("{name} is already carrying {item}.", name=name, item=term))
    if item not in play.content.items:
        own = item_of(play, character, item)
        own = replace(own, load=own.load if load is None else load, fine=own.fine if fine is None else fine)
        play.put("characters", character, "own_items", item, value=own)
    elif load is not None or fine is not None:
        raise Malformed(msg("“{item}” is on the list. Only a write-in has its own load or quality.", item=term))
    elif item not in items_for(play, character):
        play.forbid("not_their_item", msg("{item} belongs to another playbook.", item=term))
    _declare(play, character, item)
    play.tell(msg("{name} takes out an item", name=name), term)


@move(by=OWNER)
def put_back_item(play: Play, character: CharacterId, item: Name) -> None:
    """Takes back the declaring of an item, which frees its load."""
    item = play.listed("items", item)
    sheet, name, term = play.sheet(character), play.who(character), Term("items", item)
    if item not in sheet.items:
        raise Refused("item_not_carried", msg("{name} is not carrying {item}.", name=name, item=term))
    for other in sheet.items:
        if item_of(play, character, other).needs == item:
            play.forbid("item_needed", msg("{item} goes on top of {other}.", item=Term("items", other), other=term))
    box = item_of(play, character, item).armor
    if box and getattr(sheet.armor, box):
        play.forbid("item_used", msg("Armor that has taken a blow cannot be put back."))
    play.write(character, items=tuple(each for each in sheet.items if each != item))
    play.tell(msg("{name} puts an item back", name=name), term)


def wear_armor(play: Play, character: str, box: ArmorBox) -> None:
    """Declares the item behind an armor box, unless it is carried already or no pack lists one."""
    giving = [id for id, item in play.content.items.items() if item.armor is box]
    if giving and not set(giving) & set(play.sheet(character).items):
        _declare(play, character, giving[0])


def _declare(play: Play, character: str, item: str) -> None:
    sheet, name, term = play.sheet(character), play.who(character), Term("items", item)
    needs = item_of(play, character, item).needs
    if needs and needs not in sheet.items:
        play.forbid("item_needs_another", msg("{item} goes on top of {other}.", item=term, other=Term("items", needs)))
    play.write(character, items=(*sheet.items, item))
    used, limit = load_used(play, character), load_limit(play, character)
    if sheet.load is None and not sheet.in_prison:
        play.forbid("no_load", msg("{name} must choose a load before carrying anything.", name=name))
    elif used > limit:
        text = msg(
            "{item} would bring the load to {used}, and the limit is {limit}.", item=term, used=used, limit=limit
        )
        play.forbid("over_load", text)
