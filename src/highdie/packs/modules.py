"""What a game's modules add to its packs, and what is left of those when some modules are off."""

import logging
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TypeVar

from msgspec import Struct

from highdie.engine.assembly.declarations import Declarations
from highdie.engine.data.pack import TOPICS, Pack, text_fields
from highdie.engine.data.parsing import convert
from highdie.engine.game import Module, modules_named_by
from highdie.engine.schema import replace
from highdie.engine.words import Texts
from highdie.packs.merging import merge_entries
from highdie.packs.pruning import Entries, Pruner
from highdie.packs.reading import PackFile, PackSource, files_in, pack_paths

T = TypeVar("T")
Dropped = set[tuple[str, str]]
"""Entries and reference topics, each as its kind and its id."""


def packs_with_modules(installed: Declarations) -> dict[str, Pack]:
    """Reads a game's packs, each with the files in its modules' `pack/` under the same folder name.

    A pack may name what belongs to a module that is not installed, and those names are left out with a warning.
    """
    files = list(_files(installed))
    packs = [
        PackSource(path, installed=True, more=[file for pack, file in files if pack == path.name]).pack
        for path in pack_paths(installed.game.folder / "pack")
    ]
    pruner, merged = Pruner(installed.content, installed.ids, installed.facts), merge_entries(packs)
    if (left := pruner.settled(merged)) != merged:
        cut = [
            f"{kind}.{id}" for kind in merged for id in merged[kind] if merged[kind][id] != left.get(kind, {}).get(id)
        ]
        logging.getLogger(__name__).warning("These entries name what no installed module has: %s", ", ".join(cut))
        packs = [replace(pack, content=pruner.once(pack.content, left)) for pack in packs]
    return {pack.id: pack for pack in packs}


def dropped_with_modules(installed: Declarations, chosen: Declarations) -> Dropped:
    """Gives what stands in the files of the modules that are off."""
    kept = {file.file for _, file in _files(chosen)}
    dropped: Dropped = set()
    for file in (file for _, file in _files(installed) if file.file not in kept):
        if file.at:
            dropped |= {(TOPICS, id) for id, words in file.data.get(TOPICS, {}).items() if "text" in text_fields(words)}
        else:
            dropped |= {(kind, id) for kind, entries in file.data.items() for id in entries}
    return dropped


def content_of(chosen: Declarations, merged: Entries, dropped: Dropped) -> Struct:
    """Gives the content that is left for some of a game's extensions."""
    left = {kind: _without(entries, kind, dropped) for kind, entries in merged.items()}
    return convert(Pruner(chosen.content, chosen.ids, chosen.facts).settled(left), chosen.content)


def texts_left(texts: Texts, dropped: Dropped) -> Texts:
    """Takes out the reference topics. Other words stay, since the log and the sheets may still name their entries."""
    return {**texts, TOPICS: _without(texts.get(TOPICS, {}), TOPICS, dropped)} if dropped else texts


def _without(entries: Mapping[str, T], kind: str, dropped: Dropped) -> dict[str, T]:
    return {id: each for id, each in entries.items() if (kind, id) not in dropped}


def _files(declared: Declarations) -> Iterator[tuple[str, PackFile]]:
    for module in declared.modules.values():
        for pack, file in _files_of(module):
            if all(id in declared.modules for id in modules_named_by(file.file.stem)):
                yield pack, file


@cache
def _files_of(module: Module) -> list[tuple[str, PackFile]]:
    folders = sorted(module.folder.glob("pack/*/"))
    return [(folder.name, file) for folder in folders for file in files_in(folder, installed=True)]
