"""Searches the sheets and the log. It reads a seat's screen, so it finds only what the seat may see."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import NamedTuple

from msgspec.inspect import DictType, StrType, StructType, Type, VarTupleType

from highdie.engine import limits
from highdie.engine.data.parsing import fields_of
from highdie.engine.schema import bare, marks
from highdie.engine.text.matching import folded
from highdie.engine.viewer import EntryView, SheetView
from highdie.web.screens.screen import Screen

ENTRIES = 30
READ = 5000
"""One page of a search reads at most this many entries."""
_AROUND = 70
_READER = ThreadPoolExecutor(1, "search")
"""A long log is slow to read. Searches queue here, and leave the event loop and its threads to the moves."""


class Hit(NamedTuple):
    part: str
    id: str
    excerpts: dict[str, str]
    """This is the stretch of each field, other than the name, that holds one of the words."""
    sheet: SheetView | None = None


class Found(NamedTuple):
    sheets: list[Hit]
    entries: list[EntryView]
    earlier: int | None = None
    """The log has not been searched before this entry."""

    @property
    def more(self) -> bool:
        """Says whether earlier entries may match too. It is a released name."""
        return bool(self.earlier)


async def search(screen: Screen, query: str, before: int | None = None) -> Found:
    """Finds what holds every word, whatever its case and accents. With `before`, it reads only earlier entries."""
    words = folded(query[: limits.NAME]).split()
    if not words:
        return Found([], [])
    return await asyncio.get_running_loop().run_in_executor(_READER, copy_context().run, _search, screen, words, before)


def _search(screen: Screen, words: list[str], before: int | None) -> Found:
    sheets, entries = [] if before else list(_sheets(screen, words)), list[EntryView]()
    for read, entry in enumerate(screen.entries(before)):
        matches = _holds(_entry_texts(entry), words)
        if read == READ or (matches and len(entries) == ENTRIES):
            return Found(sheets, entries, entry["seq"] + 1)
        entries += [entry] if matches else []
    return Found(sheets, entries)


def _sheets(screen: Screen, words: list[str]) -> Iterator[Hit]:
    view = {**screen.view, "private_notes": screen.private_notes}
    for part, marked in fields_of(screen.state_type).items():
        if not screen.has_template(f"found/{part}.html"):
            continue
        shape = bare(marked)
        sheets = view[part] if isinstance(shape, DictType) else {"": view[part]}
        for id, sheet in sheets.items():
            texts = _writing(screen, shape.value_type if isinstance(shape, DictType) else shape, sheet)
            if _holds(texts.values(), words):
                excerpts = {field: _excerpt(text, words) for field, text in texts.items() if field != "name"}
                yield Hit(part, id, {field: text for field, text in excerpts.items() if text}, sheet)


def _writing(screen: Screen, shape: Type, sheet: SheetView) -> dict[str, str]:
    """Gathers the words on a sheet by field, however deep they lie, without the rules' own bookkeeping."""
    struct = bare(shape)
    fields = fields_of(struct.cls) if isinstance(struct, StructType) else {}
    return {
        name: " · ".join(filter(None, _words_in(screen, each, sheet[name], name)))
        for name, each in fields.items()
        if name in sheet and not marks(each).get("kept")
    }


def _words_in(screen: Screen, shape: Type, value: object, field: str) -> Iterator[str]:
    match bare(shape), value:
        case StrType(max_length=int(), pattern=None), str():
            yield value and screen.named(value, (field, f"{field}s"))
        case StructType(), str():
            yield value
        case StructType(), Mapping():
            yield from _writing(screen, shape, value).values()
        case DictType(value_type=inner), Mapping():
            yield from (text for each in value.values() for text in _words_in(screen, inner, each, field))
        case VarTupleType(item_type=inner), list():
            yield from (text for each in value for text in _words_in(screen, inner, each, field))


def _entry_texts(entry: EntryView) -> Iterator[str]:
    for move in entry["steps"]:
        yield from (move["text"], move["outcome"], *move["remarks"])
    yield from (told.sentence for told in entry["told"])


def _holds(texts: Iterable[str], words: list[str]) -> bool:
    whole = folded("\n".join(texts))
    return all(word in whole for word in words)


def _excerpt(text: str, words: list[str]) -> str:
    written = text.split()
    at = next((n for n, each in enumerate(map(folded, written)) if any(word in each for word in words)), None)
    if at is None:
        return ""
    lead, rest = " ".join(written[:at]), " ".join(written[at + 1 :])
    lead = lead if len(lead) <= _AROUND else "… " + lead[-_AROUND:].partition(" ")[2]
    rest = rest if len(rest) <= _AROUND else rest[:_AROUND].rpartition(" ")[0] + " …"
    return f"{lead} {written[at]} {rest}".strip()
