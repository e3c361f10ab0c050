"""Stores an entry's long texts as lists of passages, so that a note's many versions share what did not change."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import Any
from zlib import crc32

import msgspec
from msgspec import Struct

from highdie.engine.history.log import Entry
from highdie.engine.schema import Json

LONG = 2_000
"""Characters. A shorter text is written as it is."""
_SHORTEST, _LONGEST, _ONE_IN = 300, 3_000, 64
_WORD = re.compile(r"\w{1,40}\W{0,40}|\W{1,40}")
_PACKED = b'{"texts":'
_read_entry = msgspec.json.Decoder(Entry).decode

Place = tuple[str | int, ...]


class LongText(Struct, frozen=True):
    passages: tuple[str, ...]
    """Their ids, in order."""
    places: list[Place]
    """Everywhere in the entry that the text belongs."""


class Packed(Struct, frozen=True, omit_defaults=True):
    texts: tuple[LongText, ...]
    entry: dict[str, Json]
    """Each long text is left empty in it."""
    passages: dict[str, str] = {}
    """In a file, those that no earlier entry has used."""

    def unpacked(self, passages: Mapping[str, str]) -> object:
        """Gives the whole entry as plain data."""
        for text in self.texts:
            whole = "".join(passages[id] for id in text.passages)
            for *way, last in text.places:
                holder: Any = self.entry
                for step in way:
                    holder = holder[step]
                holder[last] = whole
        return self.entry


def pack(entry: Entry, carry: Callable[[str], bool] = lambda _: False) -> tuple[bytes, dict[str, str]]:
    """Gives an entry as JSON, and the passages that it needs by their ids. Those to `carry` are also written in it."""
    data = msgspec.json.encode(entry)
    # Where nothing is escaped, each text lies whole between two quotation marks.
    if len(data) < LONG or (b"\\" not in data and max(map(len, data.split(b'"'))) < LONG):
        return data, {}
    plain, places = msgspec.json.decode(data), dict[str, list[Place]]()
    _take_out(plain, (), places)
    if not places:
        return data, {}
    texts = tuple(LongText(tuple(id for id, _ in _passages(text)), at) for text, at in places.items())
    passages = dict(each for text in places for each in _passages(text))
    carried = {id: text for id, text in passages.items() if carry(id)}
    return msgspec.json.encode(Packed(texts, plain, carried)), passages


def unpack(data: bytes, fetch: Callable[[list[str]], Mapping[str, str]]) -> Entry:
    """Reads what `pack` wrote. `fetch` gives passages by their ids."""
    if not data.startswith(_PACKED):
        return _read_entry(data)
    packed = msgspec.json.decode(data, type=Packed)
    return msgspec.convert(packed.unpacked(fetch([id for text in packed.texts for id in text.passages])), Entry)


def _take_out(holder: Any, way: Place, places: dict[str, list[Place]]) -> None:
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(value, dict | list):
            _take_out(value, (*way, key), places)
        elif isinstance(value, str) and len(value) >= LONG:
            places.setdefault(value, []).append((*way, key))
            holder[key] = ""


@lru_cache(maxsize=8)
def _passages(text: str) -> tuple[tuple[str, str], ...]:
    return tuple((blake2b(each.encode(), digest_size=9).hexdigest(), each) for each in _cut(text))


def _cut(text: str) -> Iterator[str]:
    """Cuts a text into passages. The words just before a cut decide where it falls, so an edit moves no far cut."""
    start = 0
    while start < len(text):
        ends = (word.end() for word in _WORD.finditer(text, start + _SHORTEST, start + _LONGEST))
        end = next((at for at in ends if crc32(text[at - 32 : at].encode()) % _ONE_IN == 0), start + _LONGEST)
        yield text[start:end]
        start = end
