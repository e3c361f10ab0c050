"""One search over the sheets and the log. It reads a seat's screen, so it finds only what the seat may see."""

import asyncio
import re
import unicodedata
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from itertools import islice
from typing import NamedTuple

from highdie.engine import limits
from highdie.engine.schema import Json
from highdie.web.screens.screen import Screen

ENTRIES = 30
_AROUND = 70
_ACCENTS = re.compile("[\u0300-\u036f]")
_READER = ThreadPoolExecutor(1, "search")
"""Years of log take seconds to read. Searches queue here, and leave the event loop and its threads to the moves."""


class Hit(NamedTuple):
    part: str
    id: str
    excerpts: dict[str, str]
    """The stretch of each field, other than the name, that holds one of the words."""


class Found(NamedTuple):
    sheets: list[Hit]
    entries: list[Json]
    more: bool
    """Earlier entries match too."""


async def search(screen: Screen, query: str, before: int | None = None) -> Found:
    """What holds every word, whatever its case and accents. With `before`, only the log's earlier entries."""
    words = _plain(query[: limits.NAME]).split()
    if not words:
        return Found([], [], False)
    return await asyncio.get_running_loop().run_in_executor(_READER, copy_context().run, _search, screen, words, before)


def _search(screen: Screen, words: list[str], before: int | None) -> Found:
    matching = (entry for entry in screen.entries(before) if _holds(_entry_texts(entry), words))
    entries = list(islice(matching, ENTRIES + 1))
    return Found([] if before else list(_sheets(screen, words)), entries[:ENTRIES], len(entries) > ENTRIES)


def _sheets(screen: Screen, words: list[str]) -> Iterator[Hit]:
    for part in screen.view:
        if screen.has_template(f"found/{part}.html"):
            for id in screen.view[part]:
                texts = screen.writing(part, id)
                if _holds(texts.values(), words):
                    excerpts = {field: _excerpt(text, words) for field, text in texts.items() if field != "name"}
                    yield Hit(part, id, {field: text for field, text in excerpts.items() if text})


def _entry_texts(entry: Json) -> Iterator[str]:
    for deed in entry["steps"]:
        yield from (deed["text"], deed["outcome"], *deed["remarks"])
    for told in entry["told"]:
        yield from told


def _holds(texts: Iterable[str], words: list[str]) -> bool:
    whole = _plain("\n".join(texts))
    return all(word in whole for word in words)


def _excerpt(text: str, words: list[str]) -> str:
    written = text.split()
    at = next((n for n, each in enumerate(map(_plain, written)) if any(word in each for word in words)), None)
    if at is None:
        return ""
    lead, rest = " ".join(written[:at]), " ".join(written[at + 1 :])
    lead = lead if len(lead) <= _AROUND else "… " + lead[-_AROUND:].partition(" ")[2]
    rest = rest if len(rest) <= _AROUND else rest[:_AROUND].rpartition(" ")[0] + " …"
    return f"{lead} {written[at]} {rest}".strip()


def _plain(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("’", "'")
