"""Lays packs over one another: a later pack's entry replaces an earlier one's, and null removes it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from highdie.engine.common.own_packs import FORMER
from highdie.engine.data.pack import ENGLISH, POINTERS, WITHOUT, Pack, text_fields
from highdie.engine.data.parsing import parse
from highdie.engine.errors import unknown
from highdie.engine.hooks import Rereading
from highdie.engine.schema import Json, JsonObject, replace
from highdie.engine.text.renaming import GAME_WORDS, HOMONYMS, MESSAGES, TERMS, renaming_in
from highdie.engine.words import Texts, msg
from highdie.packs.faults import Fault
from highdie.packs.reading import overlaid

C = TypeVar("C", bound=Struct)


def with_needs(chosen: Sequence[Pack], available: Mapping[str, Pack]) -> list[Pack]:
    """Gives the packs in their order, with all that each one needs brought in ahead of it."""
    packs = {**available, **{pack.id: pack for pack in chosen}}
    ordered: dict[str, Pack] = {}

    def place(pack: Pack, waiting: tuple[str, ...]) -> None:
        if pack.id in waiting:
            raise Fault(
                ("needs",), msg("These packs need each other: {packs}.", packs=waiting[waiting.index(pack.id) :])
            )
        if pack.id not in ordered:
            for id, least in pack.needed().items():
                place(_needed(pack, id, least, packs), (*waiting, pack.id))
            ordered[pack.id] = pack

    for pack in chosen:
        place(pack, ())
    return list(ordered.values())


def _needed(by: Pack, id: str, least: str, packs: Mapping[str, Pack]) -> Pack:
    if id not in packs:
        problem = unknown(msg("pack"), id, packs.keys() - {by.id}).message
        raise Fault(("needs",), msg("{pack} needs a pack that is not here. {problem}", pack=by.name, problem=problem))
    if _numbered(packs[id].version) < _numbered(least):
        problem = msg(
            "{pack} needs version {least} or later of “{id}”, and this is {version}.",
            pack=by.name,
            least=least,
            id=id,
            version=packs[id].version,
        )
        raise Fault(("needs",), problem)
    return packs[id]


def reread(pack: Pack, rereadings: Iterable[Rereading]) -> Pack:
    """Gives a pack with whatever it says in older terms translated."""
    content = pack.content
    for each in rereadings:
        content = {
            kind: {
                id: each.translate(kind, entry) if isinstance(entry, dict) else entry for id, entry in entries.items()
            }
            for kind, entries in content.items()
        }
    return replace(pack, content=content)


def merge_entries(packs: Sequence[Pack]) -> dict[str, dict[str, object]]:
    merged: dict[str, dict[str, Json]] = {}
    for pack in packs:
        merged = overlaid({kind: each for kind, each in merged.items() if kind not in pack.replaces}, pack.content, 1)
        merged |= {
            kind: dict.fromkeys(pack.content[kind]) | merged[kind] for kind in pack.leads if kind in pack.content
        }
    return {kind: {id: each for id, each in entries.items() if each is not None} for kind, entries in merged.items()}


def checked_content(
    merged: Mapping[str, JsonObject],
    into: type[C],
    lists: Mapping[str, Collection[str]],
    write_ins: Mapping[str, Collection[str]],
) -> C:
    """Parses merged entries. Every id that one names must be among them, the game's `lists` or the `write_ins`."""
    return parse(merged, into, cache(lambda kind: lists.get(kind) or [*merged.get(kind, ()), *write_ins.get(kind, ())]))


def with_options(entries: dict[str, dict[str, object]], options: JsonObject) -> dict[str, dict[str, object]]:
    """Lays a table's changes to the numbers over those of its packs."""
    return entries | {"numbers": entries.get("numbers", {}) | dict(options)} if options else entries


def merge_texts(
    packs: Sequence[Pack],
    numbers: Struct | None = None,
    own: Collection[str] = (),
    off: Collection[str] = (),
    originals: Iterable[Pack] = (),
) -> Texts:
    """An entry's `if_OPTION` field is its name while that one of the `numbers` is on, and `FIELD_if_OPTION` its field.

    `FIELD_without_MODULE` is its field while that module is `off`. The packs' `terms` are renamed in the game's words,
    and not in those of the table's `own` packs. Packs that have been translated come with their `originals`.
    """
    on = {name for name, value in asdict(numbers).items() if value} if numbers else set()
    layers = [(pack.id, pack.text.get(ENGLISH, {})) for pack in packs]
    english = {pack.id: pack.text.get(ENGLISH, {}) for pack in originals}
    about_words = {
        kind: {word: text_fields(each) for _, layer in layers for word, each in layer.get(kind, {}).items()}
        for kind in (TERMS, HOMONYMS, GAME_WORDS)
    }
    renaming = renaming_in(about_words)
    texts: dict[str, dict[str, dict[str, str]]] = {}
    for pack, layer in layers:
        for kind, entries in layer.items():
            kept = pack in own or kind in (TERMS, MESSAGES, GAME_WORDS) or not about_words[TERMS]
            for id, words in entries.items():
                fields, written = texts.setdefault(kind, {}).setdefault(id, {}), text_fields(words)
                if not kept:
                    source = text_fields(english.get(pack, {}).get(kind, {}).get(id, {}))
                    written = {
                        name: text
                        if name in POINTERS
                        else renaming.text(text, f"{kind}.{id}.{name.partition(WITHOUT)[0]}", source.get(name))
                        for name, text in written.items()
                    }
                fields.update(_as_played(written, off))
                for name, text in list(fields.items()):
                    field, _, option = name.partition("if_")
                    if option in on:
                        fields[field.rstrip("_") or "name"] = text
    for entry, names in texts.pop(FORMER, {}).items():
        kind, _, id = entry.partition(".")
        texts.setdefault(kind, {}).setdefault(id, names)
    return texts


def _as_played(fields: dict[str, str], off: Collection[str]) -> dict[str, str]:
    """Puts each wording for modules that are off in its field's place. Of two, that for more modules wins."""
    played = {name: text for name, text in fields.items() if WITHOUT not in name}
    for name in sorted((each for each in fields if each not in played), key=lambda each: each.count("_")):
        field, _, modules = name.partition(WITHOUT)
        if all(each in off for each in modules.split("_")):
            played[field] = played[name] = fields[name]
    return played


def _numbered(version: str) -> list[int]:
    return [int(part) for part in f"{version}.0.0".split(".")[:3]]
