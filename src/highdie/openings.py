"""The games that a new table can be for: each installed game, and each pack that is a game of its own."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec import to_builtins

from highdie import catalog
from highdie.add_ons import AddOns
from highdie.engine.errors import unknown
from highdie.engine.schema import Json
from highdie.engine.words import msg

TABLES = "tables"
"""A pack's prepared tables stand in this folder of its own, since every file beside `pack.yaml` is content."""


class Opening(NamedTuple):
    id: str
    name: str
    game: str
    """The id of the installed game whose rules it runs on."""
    folder: Path
    """Its prepared tables, such as `demo.yaml`, stand here."""
    installed: Path | None = None
    """Where the game's pack is, if that does not come with highdie."""

    def given(self, given: object = None, add_ons: AddOns | None = None) -> Json:
        """Gives a new table's parts, with those that make it a table of this game."""
        if self.id == self.game or not isinstance(given, Mapping | None):
            return given
        given = dict(given or {})
        packs = list(given.get("packs") or ())
        if self.installed is None:
            return given | {"packs": packs if self.id in packs else [*packs, self.id]}
        own = to_builtins((add_ons or AddOns()).gathered([self.installed], self.game))
        return given | {"packs": packs, "own_packs": own | given.get("own_packs", {})}


def openings(add_ons: AddOns) -> dict[str, Opening]:
    """The installed games come first. An installed pack keeps its id over one that comes with a game."""
    found = {id: Opening(id, game.name, id, game.folder) for id, game in catalog.games().items()}
    for game in catalog.games().values():
        for id, folder in catalog.standalone_folders(game).items():
            found[id] = Opening(id, catalog.standalone_pack(game, id).name, game.id, folder / TABLES)
    for id, pack in add_ons.packs.items():
        if pack.standalone and pack.game in catalog.games() and id not in catalog.games():
            found[id] = Opening(id, pack.name, pack.game, add_ons.paths[id] / TABLES, add_ons.paths[id])
    return found


def opening_named(id: str, folder: Path | None = None) -> Opening:
    """`folder` holds the installed packs. None is read when an installed game is named."""
    if game := catalog.games().get(id):
        return Opening(id, game.name, id, game.folder)
    if id not in (found := openings(AddOns(folder))):
        raise unknown(msg("game"), id, found)
    return found[id]
