"""Stores a table's log in SQL, with the passages of its long texts and its indexes."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice, takewhile

import msgspec
from sqlalchemy import ColumnElement, Connection, Engine, bindparam, insert, select, union_all

from highdie.engine.data.paths import Path
from highdie.engine.history.log import Entry
from highdie.engine.history.passages import pack, unpack
from highdie.engine.history.reading import Log
from highdie.engine.history.retractions import Retraction, Retractions, retraction_in
from highdie.engine.history.touches import starts, touched_by
from highdie.store.schema import entries, passages, retractions, touches

PAGE = 100
PAGE_SIZE = 2_000_000
"""A page of the log ends early once it holds about this many characters."""
RECENT = 20
_IDS_AT_ONCE = 500

# Every move or opening runs these, and building a statement costs more than running it.
_ADD_ENTRY = insert(entries)
_ADD_TOUCH = insert(touches)
_OF_REQUEST = select(entries.c.data).where(entries.c.table_id == bindparam("of"), entries.c.request == bindparam("key"))
_RETRACTIONS = (
    select(retractions.c.data)
    .where(retractions.c.table_id == bindparam("of"), retractions.c.seq <= bindparam("last"))
    .order_by(retractions.c.seq)
)

_LATER = select(touches.c.seq).where(touches.c.table_id == bindparam("of"), touches.c.seq > bindparam("after"))
_OVERLAPPING = union_all(
    _LATER.where(touches.c.path.in_(bindparam("around", expanding=True))),
    _LATER.where(touches.c.path > bindparam("key"), touches.c.path < bindparam("end")),
)


def touch_rows(table: str, entry: Entry) -> list[dict[str, object]]:
    return [{"table_id": table, "path": _key(path), "seq": entry.seq} for path in touched_by(entry)]


def _key(path: Path) -> bytes:
    """Gives a path's index key. Each step is quoted, so a key within the path goes on with a quotation mark."""
    return b"".join(map(msgspec.json.encode, path))


class EntryRows:
    """Encodes entries beforehand, so that the transaction that writes them keeps no other table waiting long."""

    def __init__(self, table: str) -> None:
        self._table = table
        self._entries: list[dict[str, object]] = []
        self._retractions: list[dict[str, object]] = []
        self._touches: list[dict[str, object]] = []
        self._passages: dict[str, str] = {}
        self._size = 0

    @property
    def full(self) -> bool:
        return len(self._entries) >= PAGE or self._size >= PAGE_SIZE

    def add(self, entry: Entry, request: str | None = None) -> None:
        data, needed = pack(entry)
        key = {"table_id": self._table, "seq": entry.seq}
        self._entries.append(key | {"request": request, "data": data})
        self._size += len(data) + sum(len(text) for id, text in needed.items() if id not in self._passages)
        self._passages |= needed
        self._touches += touch_rows(self._table, entry)
        if retraction := retraction_in(entry):
            self._retractions.append(key | {"data": msgspec.json.encode(retraction)})

    def write(self, connection: Connection) -> None:
        if self._entries:
            connection.execute(_ADD_ENTRY, self._entries)
        if self._touches:
            connection.execute(_ADD_TOUCH, self._touches)
        if self._retractions:
            connection.execute(insert(retractions), self._retractions)
        if new := self._passages.keys() - _passages(connection, self._table, self._passages).keys():
            rows = [{"table_id": self._table, "id": id, "data": self._passages[id].encode()} for id in new]
            connection.execute(insert(passages), rows)


class StoredLog(Log):
    """Reads a stored table's log up to `seq`. Its newest entries and its retractions are held in memory."""

    def __init__(self, engine: Engine, table: str, seq: int) -> None:
        self._engine, self._table = engine, table
        with engine.connect() as connection:
            index = connection.scalars(_RETRACTIONS, {"of": table, "last": seq}).all()
        super().__init__(Retractions(map(msgspec.json.Decoder(Retraction).decode, index)), seq)
        self.recent = deque(islice(newest_first(engine, table, seq + 1, RECENT), RECENT), maxlen=RECENT)

    def touching(self, paths: Collection[Path], after: int) -> set[int]:
        last, found = self.seq, set[int]()
        with self._engine.connect() as connection:
            for path in paths:
                keys = {"around": [*map(_key, starts(path))], "key": _key(path), "end": _key(path) + b"#"}
                found.update(connection.scalars(_OVERLAPPING, {"of": self._table, "after": after, **keys}))
        return {seq for seq in found if seq <= last}

    def stored_at(self, newest_first: Sequence[int]) -> Iterator[Entry]:
        held = {entry.seq: entry for entry in self.recent.copy()}
        for at, seq in enumerate(newest_first):
            if seq not in held:
                which = entries.c.seq.in_(newest_first[at : at + PAGE])
                held = {each.seq: each for each in _page(self._engine, self._table, which, entries.c.seq.desc(), PAGE)}
            yield held[seq]

    def stored_before(self, seq: int) -> Iterator[Entry]:
        held = [entry for entry in self.recent.copy() if entry.seq < seq]
        yield from held
        if (rest := held[-1].seq if held else seq) > 1:
            yield from newest_first(self._engine, self._table, rest)

    def stored(self) -> Iterator[Entry]:
        last = self.seq
        return takewhile(lambda entry: entry.seq <= last, _oldest_first(self._engine, self._table))

    def after(self, seq: int) -> list[Entry]:
        """Gives a page of the entries after `seq`, oldest first. It comes from memory if they are all `recent`."""
        last, held = self.seq, self.recent.copy()
        page = reversed(held) if last - seq <= len(held) else page_after(self._engine, self._table, seq)
        return [self.retractions.redact(entry) for entry in page if seq < entry.seq <= last]

    def add(self, entry: Entry) -> bool:
        self.recent.appendleft(entry)
        return super().add(entry)


def entry_for(engine: Engine, table: str, request: str) -> Entry | None:
    with engine.connect() as connection:
        data = connection.scalar(_OF_REQUEST, {"of": table, "key": request})
        return unpack(data, lambda ids: _passages(connection, table, ids)) if data else None


def page_after(engine: Engine, table: str, seq: int) -> list[Entry]:
    return _page(engine, table, entries.c.seq > seq, entries.c.seq, PAGE)


def newest_first(engine: Engine, table: str, before: int, size: int = PAGE) -> Iterator[Entry]:
    while page := _page(engine, table, entries.c.seq < before, entries.c.seq.desc(), size):
        yield from page
        before = page[-1].seq


def _oldest_first(engine: Engine, table: str) -> Iterator[Entry]:
    seq = 0
    while page := page_after(engine, table, seq):
        yield from page
        seq = page[-1].seq


def _page(engine: Engine, table: str, which: ColumnElement[bool], order: ColumnElement[int], size: int) -> list[Entry]:
    query = select(entries.c.data).where(entries.c.table_id == table, which).order_by(order).limit(size)
    page, room = [], PAGE_SIZE

    def fetch(ids: list[str]) -> dict[str, str]:
        nonlocal room
        found = _passages(connection, table, ids)
        room -= sum(len(found[id]) for id in ids)
        return found

    with engine.connect() as connection, connection.execute(query) as rows:
        for (data,) in rows:
            page.append(unpack(data, fetch))
            room -= len(data)
            if room <= 0:
                break
    return page


def _passages(connection: Connection, table: str, ids: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    left = iter(set(ids))
    while some := list(islice(left, _IDS_AT_ONCE)):
        query = select(passages.c.id, passages.c.data).where(passages.c.table_id == table, passages.c.id.in_(some))
        found |= {id: data.decode() for id, data in connection.execute(query).all()}
    return found
