"""A table's state, log and drafts in SQL."""

import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Engine, bindparam, delete, insert, select, update

from highdie import catalog
from highdie.engine.drafts import Draft
from highdie.engine.ledger import Turn, every_part
from highdie.engine.log import Entry
from highdie.engine.parsing import convert
from highdie.engine.paths import Path, value_at
from highdie.engine.schema import Json
from highdie.engine.state import Seat, State
from highdie.store.database import snapshot
from highdie.store.news import announce
from highdie.store.schema import drafts, entries, parts, seats, tables

PAGE = 100
_read_entry = msgspec.json.Decoder(Entry).decode

# Every move runs these, and building a statement costs more than running it.
_ADVANCE = update(tables).where(tables.c.id == bindparam("of"), tables.c.seq == bindparam("was"))
_ADD_ENTRY = insert(entries)
_OF_REQUEST = select(entries.c.data).where(entries.c.table_id == bindparam("of"), entries.c.request == bindparam("key"))
_THE_PART = parts.c.table_id == bindparam("of"), parts.c.part == bindparam("kind"), parts.c.id == bindparam("key")
_REWRITE_PART = update(parts).where(*_THE_PART)


class Stale(Exception):
    """Another process has moved the table on since it was read."""


class Listing(NamedTuple):
    id: str
    name: str
    game: str
    invite: str
    watch: str
    """The code of the spectators' link."""
    seq: int
    revision: int
    """Counts the changes that are no move: to drafts, seats and links."""
    played: float
    deleted: bool


class Saved(NamedTuple):
    listing: Listing
    state: State
    drafts: dict[str, Draft]


class Tables:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def create(
        self, name: str, game: str, state: State, log: Sequence[Entry] = (), seated: Sequence[Seat] = ()
    ) -> Listing:
        """A table from elsewhere brings its log and its seats, but has new links and no tokens."""
        listing = Listing(secrets.token_hex(5), name, game, _code(), _code(), len(log), 0, time.time(), False)
        own = {"table_id": listing.id}
        with self._engine.begin() as connection:
            connection.execute(insert(tables), listing._asdict())
            _write_parts(connection, listing.id, 0, state, every_part(catalog.rules_for(game), state))
            if log:
                rows = [own | {"seq": entry.seq, "data": msgspec.json.encode(entry)} for entry in log]
                connection.execute(insert(entries), rows)
            for place, seat in enumerate(seated, -len(seated)):
                connection.execute(insert(seats), {**own, "joined": listing.played + place, **seat._asdict()})
        return listing

    def listings(self) -> list[Listing]:
        with self._engine.connect() as connection:
            return [Listing(*row) for row in connection.execute(select(tables).order_by(tables.c.played.desc()))]

    def open(self, id: str) -> Saved | None:
        with snapshot(self._engine) as connection:
            row = connection.execute(select(tables).where(tables.c.id == id)).first()
            if row is None:
                return None
            stored: dict[str, Json] = {}
            found = select(parts.c.part, parts.c.id, parts.c.data).where(parts.c.table_id == id)
            for part, key, data in connection.execute(found.order_by(parts.c.seq, parts.c.place)):
                holder = stored.setdefault(part, {}) if key else stored
                holder[key or part] = msgspec.json.decode(data)
            rows = connection.scalars(select(drafts.c.data).where(drafts.c.table_id == id))
            waiting = [msgspec.json.decode(data, type=Draft) for data in rows]
        state = convert(stored, catalog.rules_for(row.game).state_type)
        return Saved(Listing(*row), state, {draft.id: draft for draft in waiting})

    def append(self, id: str, turn: Turn, request: str | None = None) -> None:
        """Writes a move, or raises `Stale` and writes nothing. `request` names it so that a retry can find it."""
        entry = turn.entry
        with self._engine.begin() as connection:
            advance = {"of": id, "was": entry.seq - 1, "seq": entry.seq, "played": entry.time}
            if not connection.execute(_ADVANCE, advance).rowcount:
                raise Stale
            row = {"table_id": id, "seq": entry.seq, "request": request, "data": msgspec.json.encode(entry)}
            connection.execute(_ADD_ENTRY, row)
            _write_parts(connection, id, entry.seq, turn.state, turn.parts)
            announce(connection, id)
            if turn.draft:
                connection.execute(delete(drafts).where(drafts.c.table_id == id, drafts.c.id == turn.draft))

    def renew_links(self, id: str) -> None:
        with self._engine.begin() as connection:
            revise(connection, id, invite=_code(), watch=_code())

    def set_deleted(self, id: str, deleted: bool) -> None:
        """A deleted table keeps all that it had, so that it can be brought back."""
        with self._engine.begin() as connection:
            revise(connection, id, deleted=deleted)

    def listing(self, id: str) -> Listing | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(tables).where(tables.c.id == id)).first()
        return Listing(*row) if row else None

    def write_drafts(self, id: str, revision: int, changed: dict[str, Draft | None]) -> None:
        """Raises `Stale` unless the table is still at `revision`."""
        with self._engine.begin() as connection:
            if not revise(connection, id, tables.c.revision == revision):
                raise Stale
            connection.execute(delete(drafts).where(drafts.c.table_id == id, drafts.c.id.in_(changed)))
            for draft in filter(None, changed.values()):
                connection.execute(insert(drafts), {"table_id": id, "id": draft.id, "data": msgspec.json.encode(draft)})

    def entry_for(self, id: str, request: str) -> Entry | None:
        with self._engine.connect() as connection:
            data = connection.scalar(_OF_REQUEST, {"of": id, "key": request})
        return _read_entry(data) if data else None

    def after(self, id: str, seq: int) -> list[Entry]:
        """A page of the entries after one, oldest first."""
        return self._entries(id, entries.c.seq > seq, entries.c.seq)

    def newest_first(self, id: str, before: int, size: int = PAGE) -> Iterator[Entry]:
        while page := self._entries(id, entries.c.seq < before, entries.c.seq.desc(), size):
            yield from page
            before = page[-1].seq

    def _entries(self, id: str, which: ColumnElement[bool], order: ColumnElement[int], size: int = PAGE) -> list[Entry]:
        query = select(entries.c.data).where(entries.c.table_id == id, which).order_by(order).limit(size)
        with self._engine.connect() as connection:
            return [_read_entry(data) for data in connection.scalars(query)]


def revise(connection: Connection, id: str, *only_if: ColumnElement[bool], **values: object) -> bool:
    """Notes a change that is no move, so that every server process reads the table afresh."""
    revised = update(tables).where(tables.c.id == id, *only_if).values(revision=tables.c.revision + 1, **values)
    announce(connection, id)
    return bool(connection.execute(revised).rowcount)


def _code() -> str:
    return secrets.token_urlsafe(12)


def _write_parts(connection: Connection, id: str, seq: int, state: State, paths: Iterable[Path]) -> None:
    """A row keeps the `seq` and `place` at which it was first written, which is the order of the sheets."""
    for place, path in enumerate(paths):
        which = {"of": id, "kind": path[0], "key": "".join(path[1:])}
        value = value_at(state, path)
        if value is msgspec.UNSET:
            connection.execute(delete(parts).where(*_THE_PART), which)
            continue
        data = msgspec.json.encode(value)
        if not connection.execute(_REWRITE_PART, which | {"data": data}).rowcount:
            row = {"table_id": id, "part": path[0], "id": which["key"], "seq": seq, "place": place, "data": data}
            connection.execute(insert(parts), row)
