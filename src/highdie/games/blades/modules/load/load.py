"""A scoundrel chooses a load for a score, and declares items against it."""

from highdie.engine.errors import Malformed, Refused
from highdie.engine.game import derived
from highdie.engine.hooks import Condition, after
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Count, Name, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.modules.load.items import (
    ARMOR,
    LOAD_KINDS,
    LOAD_SHEET,
    PLAYBOOK_ITEMS,
    ArmorBox,
    Item,
    LoadId,
    item_of,
)
from highdie.games.blades.moves.phases import end_score, start_score
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.targets import ON_THE_SHEET, Target

LOAD_CONDITION = Condition("load", LoadId, msg("Loads"))
TO_LOAD_LIMIT = Target(
    "load_limit",
    msg("A higher load limit"),
    msg("Adds to the load that can be carried."),
    ON_THE_SHEET,
    amount=1,
    reads=("load",),
)


@step
def load_limit(play: Play, character: str) -> int:
    """Gives the most that a scoundrel may carry with their chosen load, or 0 if they have chosen none."""
    return limit_with(play, character, current_load(play, character))


def limit_with(play: Play, character: str, load: str | None) -> int:
    if not (listed := LOAD_KINDS(play).loads.get(load or "")):
        return 0
    limit = listed.limit + bonuses_for(play, character, {"load": load}).total(TO_LOAD_LIMIT.id)
    return limit if listed.most is None else min(limit, listed.most)


@step
def current_load(play: Play, character: str) -> str | None:
    """Gives the load that a scoundrel counts as having."""
    return _counted(play, LOAD_SHEET(play, character).load)


def _counted(play: Play, load: str | None) -> str | None:
    listed = LOAD_KINDS(play).loads.get(load or "")
    return (listed and listed.counts_as) or load


def loads_on_offer(play: Play) -> list[str]:
    return [id for id, each in LOAD_KINDS(play).loads.items() if not each.counts_as]


@step
def load_used(play: Play, character: str) -> int:
    """Gives the weight of all that a scoundrel carries."""
    weight = sum(item_of(play, character, id).load for id in LOAD_SHEET(play, character).items)
    return weight - free_load(play, character)


def items_for(play: Play, character: str) -> dict[str, Item]:
    """Gives what a scoundrel may declare: their playbook's items, the standard ones, then their own write-ins."""
    listed = playbook_items(play, play.sheet(character).playbook)
    return {id: item_of(play, character, id) for id in (*listed, *LOAD_SHEET(play, character).own_items)}


def playbook_items(play: Play, playbook: str) -> dict[str, Item]:
    """Gives a playbook's own items, then the standard ones."""
    items, own = LOAD_KINDS(play).items, PLAYBOOK_ITEMS(play, playbook).items
    reserved = {id for each in play.content.playbooks for id in PLAYBOOK_ITEMS(play, each).items}
    return {id: items[id] for id in (*own, *(id for id in items if id not in reserved))}


CURRENT_LOAD = derived("characters.*.load")(current_load)
LOAD_LIMIT = derived("characters.*.load_limit")(load_limit)
LOAD_USED = derived("characters.*.load_used")(load_used)


@move(by=OWNER, aloud=True)
def choose_load(play: Play, character: CharacterId, load: LoadId) -> None:
    """Sets out for a score: no item is declared yet, and armor and heavy armor are restored.

    During a score it only corrects the load, and keeps what has been declared and spent.
    """
    load = _counted(play, load) or load
    if has_set_out(play, character):
        _change_load(play, character, load)
    else:
        set_out_with(play, character, load)
    play.tell(msg("{name} chooses a load", name=play.who(character)), Term("loads", load))


@step
def has_set_out(play: Play, character: str) -> bool:
    """Says whether a scoundrel is out on a score with their load."""
    return play.state.phase is Phase.SCORE and not LOAD_SHEET(play, character).needs_load


def _change_load(play: Play, character: str, load: str) -> None:
    before = load_limit(play, character)
    LOAD_SHEET.at(play, character).set(load=load)
    used, limit = load_used(play, character), load_limit(play, character)
    if limit < min(used, before):
        name = play.who(character)
        text = msg("{name} already carries {used} load, and that allows {limit}.", name=name, used=used, limit=limit)
        play.forbid("over_load", text)


def set_out_with(play: Play, character: str, load: str | None) -> None:
    LOAD_SHEET.at(play, character).set(load=load, items=(), needs_load=False)
    ARMOR.at(play, character).set(armor=False, heavy=False)


@move(by=OWNER)
def use_item(
    play: Play, character: CharacterId, item: Name, load: Count | None = None, fine: bool | None = None
) -> None:
    """Declares an item against the load. A write-in weighs 1 unless `load` says otherwise, and stays on the sheet."""
    item = play.listed("items", item)
    name, term = play.who(character), Term("items", item)
    if not item:
        raise Refused("no_item", msg("Choose an item, or write one in."))
    if item in LOAD_SHEET(play, character).items:
        raise Refused("item_carried", msg("{name} is already carrying {item}.", name=name, item=term))
    if item not in LOAD_KINDS(play).items:
        own = item_of(play, character, item)
        own = replace(own, load=own.load if load is None else load, fine=own.fine if fine is None else fine)
        LOAD_SHEET.at(play, character).set(own_items=LOAD_SHEET(play, character).own_items | {item: own})
    elif load is not None or fine is not None:
        raise Malformed(msg("“{item}” is on the list. Only a write-in has its own load or quality.", item=term))
    elif item not in items_for(play, character):
        play.forbid("not_their_item", msg("{item} belongs to another playbook.", item=term))
    declare(play, character, item)
    play.tell(msg("{name} takes out an item", name=name), term)


@move(by=OWNER)
def put_back_item(play: Play, character: CharacterId, item: Name) -> None:
    """Takes back the declaring of an item, which frees its load."""
    item = play.listed("items", item)
    sheet, name, term = LOAD_SHEET(play, character), play.who(character), Term("items", item)
    if item not in sheet.items:
        raise Refused("item_not_carried", msg("{name} is not carrying {item}.", name=name, item=term))
    for other in sheet.items:
        if item_of(play, character, other).needs == item:
            play.forbid("item_needed", msg("{item} goes on top of {other}.", item=Term("items", other), other=term))
    box = item_of(play, character, item).armor
    if box and sheet.armor.is_marked(box):
        play.forbid("item_used", msg("Armor that has taken a blow cannot be put back."))
    LOAD_SHEET.at(play, character).set(items=tuple(each for each in sheet.items if each != item))
    play.tell(msg("{name} puts an item back", name=name), term)


def wear_armor(play: Play, character: str, box: ArmorBox) -> None:
    """Declares the item behind an armor box, unless it is carried already or no pack lists one."""
    giving = [id for id, item in LOAD_KINDS(play).items.items() if item.armor is box]
    if giving and not set(giving) & set(LOAD_SHEET(play, character).items):
        declare(play, character, giving[0])


@step
def declare(play: Play, character: str, item: str) -> None:
    """Adds an item to what a scoundrel carries, if their load has room for it."""
    sheet, name, term = LOAD_SHEET(play, character), play.who(character), Term("items", item)
    needs = item_of(play, character, item).needs
    if needs and needs not in sheet.items:
        play.forbid("item_needs_another", msg("{item} goes on top of {other}.", item=term, other=Term("items", needs)))
    LOAD_SHEET.at(play, character).set(items=(*sheet.items, item))
    used, limit = load_used(play, character), load_limit(play, character)
    if lacks_load(play, character):
        play.forbid("no_load", msg("{name} must choose a load before carrying anything.", name=name))
    elif used > limit:
        play.forbid("over_load", over_the_limit(term, used, limit))


def over_the_limit(item: Term, used: int, limit: int) -> Message:
    return msg("{item} would bring the load to {used}, and the limit is {limit}.", item=item, used=used, limit=limit)


@step
def free_load(play: Play, character: str) -> int:
    """Gives how much of what is declared weighs nothing."""
    return 0


@step
def lacks_load(play: Play, character: str) -> bool:
    """Says whether a scoundrel must choose a load before carrying anything."""
    return LOAD_SHEET(play, character).load is None


@after(start_score)
def _same_again(play: Play) -> None:
    """Gives the same load again to whoever has not chosen one since the last score."""
    for character in play.scoundrels():
        if LOAD_SHEET(play, character).needs_load:
            set_out_with(play, character, LOAD_SHEET(play, character).load)


@after(end_score)
def _expire_loads(play: Play) -> None:
    for character in play.state.characters:
        LOAD_SHEET.at(play, character).set(needs_load=True)
