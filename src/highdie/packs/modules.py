"""What a game's modules add to its packs, and what is left of those when some modules are off."""

import logging
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from highdie.engine.assembly.declarations import Declarations, with_numbers
from highdie.engine.data.pack import TOPICS, Pack, text_fields
from highdie.engine.data.parsing import convert
from highdie.engine.errors import Malformed
from highdie.engine.game import Module, Variant, counts_with
from highdie.engine.schema import replace
from highdie.engine.words import Texts
from highdie.packs.doubts import doubt_pack_files
from highdie.packs.entries import check_entry, check_kind
from highdie.packs.merging import merge_entries
from highdie.packs.pruning import Entries, Pruner
from highdie.packs.reading import PackFile, PackSource, files_in, pack_paths

T = TypeVar("T")
Dropped = set[tuple[str, str]]
"""Entries and reference topics, each as its kind and its id."""


PARAGRAPHS = "paragraphs"
"""This kind of text adds to the rule of a reference topic. Each id is the topic's, a dot, and any name."""


def packs_with_modules(installed: Declarations) -> dict[str, Pack]:
    """Reads a game's packs, each with the files in its modules' `pack/` under the same folder name.

    A pack may name what belongs to a module that is not installed, and those names are left out with a warning.
    """
    return _read(installed).packs


def variants_packs(variant: Variant, installed: Declarations, modules: Collection[str]) -> dict[str, Pack]:
    """Reads a variant's packs, without the files that are named for any but these `modules`.

    If a module has been deleted, what they name of it is left out, as it is from the game's own packs.
    """

    def counts(file: Path) -> bool:
        doubt_pack_files([file], installed.modules)
        return counts_with(file.stem, modules)

    packs = [PackSource(path, installed=True, only=counts).pack for path in pack_paths(variant.folder / "pack")]
    if installed.modules and (usual := _read(installed)).pruned:
        pruner, among = Pruner(installed.content, installed.ids, installed.facts), [*usual.packs.values(), *packs]
        packs = [replace(pack, content=pruner.once(pack.content, merge_entries(among))) for pack in packs]
    return {pack.id: pack for pack in packs}


def write_ins(installed: Declarations) -> Mapping[str, Collection[str]]:
    """Gives the ids that a game's packs still name after the module that had their entries was removed."""
    return _read(installed).write_ins if installed.modules else {}


class _Usual(Struct, frozen=True):
    packs: dict[str, Pack]
    write_ins: Mapping[str, Collection[str]]
    pruned: bool


@cache
def _read(installed: Declarations) -> _Usual:
    files = list(_files(installed))
    every = [each.file for module in installed.modules.values() for _, each in _files_of(module)]
    if len(files) < len(every):
        doubt_pack_files(every, installed.modules)
    paths = pack_paths(installed.game.folder / "pack")
    packs = [_with_files(path, [file for pack, file in files if pack == path.name]) for path in paths]
    pruner, merged = Pruner(installed.content, installed.ids, installed.facts), merge_entries(packs)
    if (left := pruner.settled(merged)) != merged:
        cut = "\n  ".join(_cut(installed, merged, left))
        logging.getLogger(__name__).warning("These entries name what no installed module has:\n  %s", cut)
        packs = [replace(pack, content=pruner.once(pack.content, left)) for pack in packs]
    return _Usual({pack.id: pack for pack in packs}, pruner.write_ins, left != merged)


def _cut(installed: Declarations, merged: Entries, left: Entries) -> Iterator[str]:
    """Names each entry that was pruned, with the cause, since a misspelling looks just like a deleted module's name."""
    for kind, entries in merged.items():
        for id in (id for id, entry in entries.items() if entry != left.get(kind, {}).get(id)):
            try:
                check_kind(installed, kind)
                check_entry(installed, left, kind, id, entries[id])
            except Malformed as error:
                yield f"{kind}.{id}: {error}"
            else:
                yield f"{kind}.{id}"


def _with_files(path: Path, files: list[PackFile]) -> Pack:
    """Reads a pack with more files. A list that begins in alphabetical order stays so, however many add to it."""
    source = PackSource(path, installed=True, more=files)
    content = dict(source.pack.content)
    for kind, entries in content.items():
        first = next(list(file.data[kind]) for file in source.files if not file.at and file.data.get(kind))
        if len(first) > 1 and first == sorted(first) and any(kind in file.data for file in files if not file.at):
            content[kind] = dict(sorted(entries.items()))
    return replace(source.pack, content=content)


def dropped_with_modules(installed: Declarations, chosen: Declarations) -> Dropped:
    """Gives what stands in the files of the modules that are off."""
    kept = {file.file for _, file in _files(chosen)}
    dropped: Dropped = set()
    for file in (file for _, file in _files(installed) if file.file not in kept):
        if file.at:
            dropped |= {(TOPICS, id) for id, words in file.data.get(TOPICS, {}).items() if "text" in text_fields(words)}
            dropped |= {(PARAGRAPHS, id) for id in file.data.get(PARAGRAPHS, {})}
        else:
            dropped |= {(kind, id) for kind, entries in file.data.items() for id in entries}
    return dropped


def content_of(
    chosen: Declarations, merged: Entries, dropped: Dropped, numbers: tuple[tuple[str, object], ...] = ()
) -> Struct:
    """Gives the content that is left for some of a game's extensions. `numbers` are the packs' own."""
    content = with_numbers(chosen.content, numbers)
    left = {kind: _without(entries, kind, dropped) for kind, entries in merged.items()}
    return convert(Pruner(content, chosen.ids, chosen.facts).settled(left), content)


def texts_left(texts: Texts, dropped: Dropped) -> Texts:
    """Leaves the reference topics that are not dropped, each with the paragraphs that are added to it.

    Other words stay, since the log and the sheets may still name their entries.
    """
    topics = _without(texts.get(TOPICS, {}), TOPICS, dropped)
    for id, words in _without(texts.get(PARAGRAPHS, {}), PARAGRAPHS, dropped).items():
        if (topic := id.partition(".")[0]) in topics:
            topics[topic] = {**topics[topic], "rule": f"{topics[topic].get('rule', '')}\n{words.get('name', '')}"}
    return {**{kind: words for kind, words in texts.items() if kind != PARAGRAPHS}, TOPICS: topics}


def _without(entries: Mapping[str, T], kind: str, dropped: Dropped) -> dict[str, T]:
    return {id: each for id, each in entries.items() if (kind, id) not in dropped}


def _files(declared: Declarations) -> Iterator[tuple[str, PackFile]]:
    for module in declared.modules.values():
        for pack, file in _files_of(module):
            if counts_with(file.file.stem, declared.modules):
                yield pack, file


@cache
def _files_of(module: Module) -> list[tuple[str, PackFile]]:
    folders = sorted(module.folder.glob("pack/*/"))
    return [(folder.name, file) for folder in folders for file in files_in(folder, installed=True)]
