"""Lays packs over one another: a later pack's entry replaces an earlier one's, and null removes it."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from highdie.engine.errors import Malformed, unknown
from highdie.engine.parsing import parse
from highdie.engine.schema import Json
from highdie.engine.words import Texts, msg
from highdie.packs.reading import Pack, overlaid

C = TypeVar("C", bound=Struct)
ENGLISH = "en"


def with_needs(chosen: Sequence[Pack], available: Mapping[str, Pack]) -> list[Pack]:
    """The packs and all that they need, each after what it needs."""
    packs = {**available, **{pack.id: pack for pack in chosen}}
    needs: dict[str, tuple[str, ...]] = {}
    waiting = [pack.id for pack in chosen]
    for id in waiting:
        if id not in packs:
            raise unknown(msg("pack"), id, packs)
        if id not in needs:
            needs[id] = packs[id].needs
            waiting.extend(needs[id])
    try:
        return [packs[id] for id in TopologicalSorter(needs).static_order()]
    except CycleError as error:
        raise Malformed(msg("These packs need each other: {packs}.", packs=tuple(error.args[1][1:]))) from None


def merge_content(packs: Sequence[Pack], into: type[C], options: Mapping[str, Json]) -> C:
    """Every id that an entry names must be in some pack. `options` are a table's changes to the numbers."""
    merged: dict[str, dict[str, Json]] = {}
    for layer in [*(pack.content for pack in packs), {"numbers": dict(options)} if options else {}]:
        merged = overlaid(merged, layer, depth=1)
    merged = {kind: {id: each for id, each in entries.items() if each is not None} for kind, entries in merged.items()}
    return parse(merged, into, lambda kind: merged.get(kind, ()))


def merge_texts(packs: Sequence[Pack], language: str = ENGLISH, numbers: Struct | None = None) -> Texts:
    """An entry's `if_OPTION` field is its name while that one of the `numbers` is true."""
    renames = [f"if_{name}" for name, value in asdict(numbers).items() if value is True] if numbers else []
    texts: dict[str, dict[str, dict[str, str]]] = {}
    for each in dict.fromkeys((ENGLISH, language)):
        for pack in packs:
            for kind, entries in pack.text.get(each, {}).items():
                for id, words in entries.items():
                    fields = texts.setdefault(kind, {}).setdefault(id, {})
                    fields.update({"name": words} if isinstance(words, str) else words)
                    fields.update([("name", fields[rename]) for rename in renames if rename in fields])
    return texts
