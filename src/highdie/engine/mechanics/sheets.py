"""Declares what a table stores for the sheets, tracks, lists and links of its packs."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.handles import AddedFields, AddedSheet
from highdie.engine.schema import Id, Kept, Name, Record, Sheet, Shown, Text, ref
from highdie.engine.state import Prompt

SHEETS = "sheets"
SheetId = Annotated[str, ref(SHEETS, "sheet")]
LinkedId = Annotated[str, ref(f"{SHEETS} or characters or factions", "sheet")]


class ListRow(Record, frozen=True, kw_only=True):
    name: Name = ""
    boxes: dict[Id, int] = {}


class Marks(Sheet, frozen=True, kw_only=True):
    """A game adds these fields to each of its own sheets on which a pack may declare things."""

    tracks: Shown[dict[Id, int]] = {}
    lists: Shown[dict[Id, dict[Id, ListRow]]] = {}
    links: Shown[Annotated[dict[Id, LinkedId | None], Meta(extra={"points_at": SHEETS})]] = {}


class PackSheet(Marks, frozen=True, kw_only=True):
    kind: Kept[Name] = ""
    """This is blank for a kind of which there is only one sheet, since its id is its kind."""
    name: Shown[Name] = ""
    notes: Shown[Text] = ""
    secret: Kept[bool] = False
    prompts: Kept[dict[str, Prompt]] = {}


class OfferedMoves(Sheet, frozen=True, kw_only=True):
    """The moves that are offered to the whole table wait here."""

    prompts: Kept[dict[str, Prompt]] = {}


PACK_SHEET = AddedSheet(f"{SHEETS}.*", PackSheet, shared=True)
OFFERS = AddedSheet("offers", OfferedMoves)
CHARACTER_MARKS = AddedFields("characters.*", Marks)
