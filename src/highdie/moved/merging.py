"""The released way to merge packs, from before an entry could name the items of a game's open lists."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from highdie import catalog
from highdie.engine.data.pack import Pack
from highdie.engine.schema import JsonObject
from highdie.packs.merging import checked_content, merge_entries, with_options
from highdie.packs.modules import write_ins

C = TypeVar("C", bound=Struct)


def merge_content(packs: Sequence[Pack], into: type[C], options: JsonObject) -> C:
    """Lays the packs and a table's house rules over one another, as checked content."""
    entries = with_options(merge_entries(packs), options)
    for game in catalog.games().values():
        if issubclass(into, game.core.content):
            installed = catalog.installed_for(game)
            return checked_content(entries, into, installed.ids, write_ins(installed))
    return checked_content(entries, into, {}, {})
