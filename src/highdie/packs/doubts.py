"""Warns of what looks like a mistake in a plug-in. It still loads, since it may name what is just not installed."""

import logging
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from highdie.engine.assembly.declarations import Declarations, is_collection, sheet_type
from highdie.engine.data.pack import Pack
from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import file_names, modules_named_by
from highdie.engine.hooks import NamesMoves
from highdie.engine.moves import Move
from highdie.engine.tracks import Track
from highdie.engine.words import msg

_NEAR = 0.75
"""One wrong letter in four is this alike. No two of Blades' modules are, so deleting one brings no warning."""


def doubt_rules(installed: Declarations, common: Iterable[object], packs: Iterable[Pack]) -> None:
    """Looks over a game with all its extensions and their packs. `common` is what every game has."""
    moves = {each.name for each in (*installed.of_type(Move), *common) if isinstance(each, Move)}
    moves.update(id for pack in packs for id in pack.content.get("moves", ()))
    for each in installed.of_type(NamesMoves):
        for name in each.moves_named():
            if name not in moves:
                _warn(f"The {type(each).__name__} “{each.id}” names no move. {unknown(msg('move'), name, moves)}")
    for track in installed.of_type(Track):
        if problem := _missing_field(installed, track):
            _warn(f"The Track “{'.'.join(track.pattern)}” is on no field. {problem}")
    _doubt_names(file_names(each for plugin in installed.extensions for each in plugin.rules), installed.modules)


def doubt_views(chosen: Declarations, modules: Collection[str]) -> None:
    """Looks over the `views` of a table's extensions. `modules` are all those that are installed."""
    _doubt_names(file_names(each for plugin in chosen.extensions for each in plugin.views), modules)


def doubt_pack_files(files: Iterable[Path], modules: Collection[str]) -> None:
    for file in files:
        if file.name.startswith("with_"):
            _doubt_name(file, file.stem, modules)


def _doubt_names(dotted: Iterable[str], modules: Collection[str]) -> None:
    for name in dotted:
        if ".with_" in name:
            _doubt_name(name, name.rpartition(".")[2], modules)


def _doubt_name(file: Path | str, stem: str, modules: Collection[str]) -> None:
    for id in modules_named_by(stem):
        if id not in modules and (near := get_close_matches(id.lower(), modules, n=1, cutoff=_NEAR)):
            _warn(f"The file “{file}” is named for a module that is not installed. {unknown(msg('module'), id, near)}")


def _missing_field(installed: Declarations, track: Track) -> Malformed | None:
    part, *steps = track.pattern
    if part not in installed.state.__struct_fields__:
        return unknown(msg("sheet"), part, installed.state.__struct_fields__)
    fields, many = _fields_of(installed, part)
    if not fields:
        return None
    if len(steps) <= many:
        return unknown(msg("path"), ".".join(track.pattern), [f"{part}{'.*' * many}.{each}" for each in fields])
    return None if steps[many] in fields else unknown(msg("field"), steps[many], fields)


@cache
def _fields_of(installed: Declarations, part: str) -> tuple[tuple[str, ...], bool]:
    """Gives the fields of a part's sheet, and whether there are many such sheets. A plain value has no fields."""
    annotation = installed.state.__annotations__.get(part)
    sheet = sheet_type(annotation)
    return sheet.__struct_fields__ if sheet else (), is_collection(annotation)


@cache
def _warn(text: str) -> None:
    """Says each thing once, however many tables load it."""
    logging.getLogger(__name__).warning("%s", text)
