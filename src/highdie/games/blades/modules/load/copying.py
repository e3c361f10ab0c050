"""Copies items from a paper sheet, and lists what a written-in ability can do with load and special armor."""

from highdie.engine.handles import AddedParams
from highdie.engine.hooks import after
from highdie.engine.schema import Count, Name, Record
from highdie.engine.words import msg
from highdie.games.blades.content.entries import Modifier
from highdie.games.blades.modules.load.armor import TO_SPECIAL_PUSH, TO_SPECIAL_RESIST
from highdie.games.blades.modules.load.items import LOAD_SHEET, Item
from highdie.games.blades.modules.load.load import TO_LOAD_LIMIT, items_for
from highdie.games.blades.moves.copying import copy_parts
from highdie.games.blades.moves.own_abilities import SimpleMechanic
from highdie.games.blades.play import Play


class ItemRow(Record, frozen=True, kw_only=True):
    name: Name = ""
    load: Count = 1
    fine: bool = False


class LoadPaper(Record, frozen=True, kw_only=True):
    items: tuple[ItemRow, ...] = ()
    """The scoundrel can choose from these on a score. An item that a pack lists keeps its load and quality."""


LOAD_PAPER = AddedParams(LoadPaper, "copy_scoundrel")
_ARMOR = (Modifier(to=TO_SPECIAL_RESIST.id), Modifier(to=TO_SPECIAL_PUSH.id))
ARMOR_MECHANIC = SimpleMechanic("special_armor", msg("Special armor"), 60, _ARMOR, personal=True)
LOAD_MECHANIC = SimpleMechanic("load", msg("Carries 2 more load"), 80, (Modifier(to=TO_LOAD_LIMIT.id, amount=2),))


@after(copy_parts)
def _copy_items(play: Play, character: str) -> None:
    written = {play.listed("items", each.name): Item(load=each.load, fine=each.fine) for each in LOAD_PAPER(play).items}
    listed = items_for(play, character)
    LOAD_SHEET.at(play, character).set(own_items={id: item for id, item in written.items() if id and id not in listed})
