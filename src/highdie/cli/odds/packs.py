"""Lays what `--variant` and `--pack` name over a command's scratch table."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import to_builtins

from highdie import catalog
from highdie.add_ons import AddOns
from highdie.engine.game import Extension, Plugin, Variant
from highdie.engine.schema import Json
from highdie.openings import opening_named
from highdie.table import Table


def with_packs(plugin: Plugin, given: object, packs: Sequence[str]) -> Json:
    """Gives a table's parts with some packs: files, folders, or the ids of games that come as packs."""
    game = catalog.game_named(_game_of(plugin))
    shipped = [each for each in packs if each in catalog.standalone_folders(game) and not Path(each).exists()]
    for id in shipped:
        given = opening_named(id).given(given)
    files = [Path(each) for each in packs if each not in shipped]
    if not files or not isinstance(given, Mapping):
        return given
    return {**given, "own_packs": to_builtins(AddOns().gathered(files, game.id)) | given.get("own_packs", {})}


def table_for(plugin: Plugin, variants: Sequence[str], packs: Sequence[str], given: object = None) -> Table:
    on = dict.fromkeys([*([plugin.id] if isinstance(plugin, Variant) else []), *variants])
    return Table(_game_of(plugin), on, with_packs(plugin, given or {}, packs), lab=True)


def _game_of(plugin: Plugin) -> str:
    return plugin.game if isinstance(plugin, Extension) else plugin.id
