"""Declares the loads and items that a pack lists, what a sheet stores of them, and the modifiers that items bring."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from highdie.engine.handles import AddedEntryFields, AddedFields, AddedKinds, Handle
from highdie.engine.hooks import after
from highdie.engine.mechanics.vocabulary import Mechanical
from highdie.engine.modifiers import ModifierSource
from highdie.engine.schema import Count, Id, Name, Record, Sheet, Shown, ref
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import OwnSources
from highdie.games.blades.content.entries import Entry, Modifier
from highdie.games.blades.moves.creation import copy_ready_made
from highdie.games.blades.moves.homebrew import HomebrewKind
from highdie.games.blades.moves.roller import TO_QUALITY
from highdie.games.blades.play import Play

ItemId = Annotated[str, ref("items", "item")]
ItemKindId = Annotated[str, ref("item_kinds", "kind of item")]
LoadId = Annotated[str, ref("loads", "load")]


class ArmorBox(StrEnum):
    ARMOR = "armor"
    HEAVY = "heavy"
    SPECIAL = "special"


class Load(Record, frozen=True, kw_only=True):
    limit: Count
    most: Count | None = None
    """No bonus raises the limit past this."""
    counts_as: LoadId | None = None
    """A load that counts as another is not offered, and whoever has it is treated as having the other."""


class Item(Record, frozen=True, kw_only=True):
    load: Count = 1
    armor: ArmorBox | None = None
    """Carrying the item lets its holder mark this armor box."""
    needs: ItemId | None = None
    kind: ItemKindId | None = None
    fine: bool = False


class ListedItem(Item, frozen=True, kw_only=True):
    """A pack lists this item. Its `modifiers` apply while it is declared."""

    modifiers: tuple[Modifier, ...] = ()


class Armor(Record, frozen=True, kw_only=True):
    """Records which of the armor boxes are marked."""

    armor: bool = False
    heavy: bool = False
    special: bool = False

    def is_marked(self, box: ArmorBox) -> bool:
        return {ArmorBox.ARMOR: self.armor, ArmorBox.HEAVY: self.heavy, ArmorBox.SPECIAL: self.special}[box]


class LoadFields(Sheet, frozen=True, kw_only=True):
    load: Shown[LoadId | None] = None
    items: Shown[tuple[Name, ...]] = ()
    own_items: Shown[dict[Name, Item]] = {}
    """These items were written in, and stay on the sheet from one score to the next."""
    needs_load: Shown[bool] = False
    """The load and the items are those of a score that has ended."""
    armor: Shown[Armor] = Armor()


LOAD_SHEET = AddedFields("characters.*", LoadFields)
ARMOR = Handle("characters.*.armor", Armor)


class LoadKinds(Record, frozen=True, kw_only=True):
    loads: dict[Id, Load] = {}
    items: dict[Id, ListedItem] = {}
    item_kinds: dict[Id, Entry] = {}


LOAD_KINDS = AddedKinds(LoadKinds)
ITEM_MECHANICS = AddedEntryFields("items", Mechanical)


class PlaybookItems(Record, frozen=True, kw_only=True):
    items: tuple[ItemId, ...] = ()
    """These are the playbook's own items. An item that no playbook lists is open to everyone."""


PLAYBOOK_ITEMS = AddedEntryFields("playbooks", PlaybookItems)


class ReadyMadeLoad(Record, frozen=True, kw_only=True):
    load: LoadId | None = None


READY_MADE_LOAD = AddedEntryFields("ready_made", ReadyMadeLoad)
_FINE = (Modifier(to=TO_QUALITY.id, offered=True, when={"roll": "action"}),)


def item_of(play: Play, character: str, item: str) -> Item:
    return LOAD_KINDS(play).items.get(item) or LOAD_SHEET(play, character).own_items.get(item) or Item()


def _declared(play: Play, character: str) -> Iterator[ModifierSource]:
    for id in LOAD_SHEET(play, character).items:
        listed = LOAD_KINDS(play).items[id].modifiers if id in LOAD_KINDS(play).items else ()
        yield ModifierSource(Term("items", id), listed + (_FINE if item_of(play, character, id).fine else ()))


ITEM_SOURCES = OwnSources("items", _declared, ("items", "own_items"), lambda play, id: LOAD_SHEET(play, id).own_items)
ITEM_HOMEBREW = HomebrewKind("items", msg("Items"), msg("New item"), 30)


@after(copy_ready_made)
def _copy_load(play: Play, character: str, ready_made: str) -> None:
    LOAD_SHEET.at(play, character).set(load=READY_MADE_LOAD(play, ready_made).load)
