"""Stores a table's state, log and drafts in SQL."""

import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Engine, bindparam, delete, insert, select, update

from highdie import catalog
from highdie.engine.data.parsing import convert
from highdie.engine.data.paths import Path, value_at
from highdie.engine.history.log import Entry
from highdie.engine.pictures import Picture
from highdie.engine.runtime.drafts import Draft
from highdie.engine.runtime.ledger import Turn, every_part
from highdie.engine.schema import Json
from highdie.engine.state import Seat, State
from highdie.store.database import snapshot
from highdie.store.entries import PAGE, EntryRows, StoredLog, entry_for, newest_first, page_after
from highdie.store.pictures import Pictures, check_brought
from highdie.store.pubsub import announce
from highdie.store.schema import drafts, entries, parts, passages, pictures, retractions, seats, tables, touches

_ARRIVING = -1
"""This is the `seq` of a table that is still being written, which nobody sees."""
_ABANDONED_SECONDS = 24 * 3600
_ARRIVED = select(tables).where(tables.c.seq != _ARRIVING)

# Every move or opening runs these, and building a statement costs more than running it.
_ADVANCE = update(tables).where(tables.c.id == bindparam("of"), tables.c.seq == bindparam("was"))
_THE_PART = parts.c.table_id == bindparam("of"), parts.c.part == bindparam("kind"), parts.c.id == bindparam("key")
_REWRITE_PART = update(parts).where(*_THE_PART)
_LISTING = _ARRIVED.where(tables.c.id == bindparam("of"))
_PARTS = select(parts.c.part, parts.c.id, parts.c.data).where(parts.c.table_id == bindparam("of"))
_PARTS_IN_ORDER = _PARTS.order_by(parts.c.seq, parts.c.place)
_DRAFTS = select(drafts.c.data).where(drafts.c.table_id == bindparam("of"))


class Stale(Exception):
    """Another process has moved the table on since it was read."""


class Listing(NamedTuple):
    id: str
    name: str
    game: str
    invite: str
    watch: str
    """This is the code of the spectators' link."""
    seq: int
    revision: int
    """This counts the changes that are not moves, such as those to drafts, seats and links."""
    played: float
    deleted: bool


class Saved(NamedTuple):
    listing: Listing
    state: State
    drafts: dict[str, Draft]


class Tables:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @property
    def engine(self) -> Engine:
        return self._engine

    def create(
        self,
        name: str,
        game: str,
        state: State,
        log: Iterable[Entry] = (),
        seated: Sequence[Seat] = (),
        pictured: Iterable[Picture] = (),
    ) -> Listing:
        """Stores a new table.

        A table from elsewhere brings its log, its seats and its pictures, but has new links and no tokens.

        SQLite has one writer, so the log goes in a page at a time, and the table appears only when it is whole.
        """
        listing = Listing(secrets.token_hex(5), name, game, _code(), _code(), _ARRIVING, 0, time.time(), False)
        own, seq = {"table_id": listing.id}, 0
        self._discard(tables.c.played < listing.played - _ABANDONED_SECONDS)
        with self._engine.begin() as connection:
            connection.execute(insert(tables), listing._asdict())
        try:
            rows = EntryRows(listing.id)
            for entry in log:
                rows.add(entry)
                seq = entry.seq
                if rows.full:
                    with self._engine.begin() as connection:
                        rows.write(connection)
                    rows = EntryRows(listing.id)
            Pictures(self._engine, listing.id).add_all(pictured)
            paths = enumerate(every_part(catalog.rules_for(game), state))
            written = [_part_row(listing.id, 0, place, path, value_at(state, path)) for place, path in paths]
            with self._engine.begin() as connection:
                connection.execute(update(tables).where(tables.c.id == listing.id).values(seq=seq))
                rows.write(connection)
                connection.execute(insert(parts), written)
                for place, seat in enumerate(seated, -len(seated)):
                    connection.execute(insert(seats), {**own, "joined": listing.played + place, **seat._asdict()})
        except Exception:
            self._discard(tables.c.id == listing.id)
            raise
        return listing._replace(seq=seq)

    def _discard(self, which: ColumnElement[bool]) -> None:
        """Removes what was written of tables that never arrived whole."""
        with self._engine.connect() as connection:
            ids = connection.scalars(select(tables.c.id).where(tables.c.seq == _ARRIVING, which)).all()
        for id in ids:
            with self._engine.begin() as connection:
                for each in (entries, passages, pictures, retractions, touches):
                    connection.execute(delete(each).where(each.c.table_id == id))
                connection.execute(delete(tables).where(tables.c.id == id))

    def listings(self) -> list[Listing]:
        with self._engine.connect() as connection:
            return [Listing(*row) for row in connection.execute(_ARRIVED.order_by(tables.c.played.desc()))]

    def open(self, id: str) -> Saved | None:
        with snapshot(self._engine) as connection:
            row = connection.execute(_LISTING, {"of": id}).first()
            if row is None:
                return None
            stored: dict[str, Json] = {}
            for part, key, data in connection.execute(_PARTS_IN_ORDER, {"of": id}).all():
                holder = stored.setdefault(part, {}) if key else stored
                holder[key or part] = msgspec.json.decode(data)
            rows = connection.scalars(_DRAFTS, {"of": id})
            waiting = [msgspec.json.decode(data, type=Draft) for data in rows]
        state = convert(stored, catalog.rules_for(row.game).state_type)
        return Saved(Listing(*row), state, {draft.id: draft for draft in waiting})

    def append(self, id: str, turn: Turn, request: str | None = None) -> None:
        """Writes a move, or raises `Stale` and writes nothing. `request` names it so that a retry can find it."""
        entry, rows = turn.entry, EntryRows(id)
        rows.add(entry, request)
        with self._engine.begin() as connection:
            advance = {"of": id, "was": entry.seq - 1, "seq": entry.seq, "played": entry.time}
            if not connection.execute(_ADVANCE, advance).rowcount:
                raise Stale
            check_brought(connection, id, entry.seat, turn.pictures)
            rows.write(connection)
            _write_parts(connection, id, entry.seq, turn.state, turn.parts)
            announce(connection, id)
            if turn.draft:
                connection.execute(delete(drafts).where(drafts.c.table_id == id, drafts.c.id == turn.draft))

    def renew_links(self, id: str) -> None:
        with self._engine.begin() as connection:
            revise(connection, id, invite=_code(), watch=_code())

    def set_deleted(self, id: str, deleted: bool) -> None:
        """Marks a table as deleted, or as not deleted.

        A deleted table keeps all that it had, so that it can be brought back.
        """
        with self._engine.begin() as connection:
            revise(connection, id, deleted=deleted)

    def listing(self, id: str) -> Listing | None:
        with self._engine.connect() as connection:
            row = connection.execute(_LISTING, {"of": id}).first()
        return Listing(*row) if row else None

    def write_drafts(self, id: str, revision: int, changed: dict[str, Draft | None]) -> None:
        """Writes the changed drafts, or raises `Stale` unless the table is still at `revision`."""
        with self._engine.begin() as connection:
            if not revise(connection, id, tables.c.revision == revision):
                raise Stale
            connection.execute(delete(drafts).where(drafts.c.table_id == id, drafts.c.id.in_(changed)))
            for draft in filter(None, changed.values()):
                connection.execute(insert(drafts), {"table_id": id, "id": draft.id, "data": msgspec.json.encode(draft)})

    def log(self, listing: Listing) -> StoredLog:
        return StoredLog(self._engine, listing.id, listing.seq)

    def entry_for(self, id: str, request: str) -> Entry | None:
        return entry_for(self._engine, id, request)

    def after(self, id: str, seq: int) -> list[Entry]:
        """Gives a page of the entries after `seq` as they were written, oldest first."""
        return page_after(self._engine, id, seq)

    def newest_first(self, id: str, before: int, size: int = PAGE) -> Iterator[Entry]:
        return newest_first(self._engine, id, before, size)


def revise(connection: Connection, id: str, *only_if: ColumnElement[bool], **values: object) -> bool:
    """Notes a change that is no move, so that every server process reads the table afresh."""
    revised = update(tables).where(tables.c.id == id, *only_if).values(revision=tables.c.revision + 1, **values)
    announce(connection, id)
    return bool(connection.execute(revised).rowcount)


def _code() -> str:
    return secrets.token_urlsafe(12)


def _write_parts(connection: Connection, id: str, seq: int, state: State, paths: Iterable[Path]) -> None:
    """Writes the changed parts. A row keeps its first `seq` and `place`, which give the order of the sheets."""
    for place, path in enumerate(paths):
        which = {"of": id, "kind": path[0], "key": "".join(path[1:])}
        value = value_at(state, path)
        if value is msgspec.UNSET:
            connection.execute(delete(parts).where(*_THE_PART), which)
            continue
        if not connection.execute(_REWRITE_PART, which | {"data": msgspec.json.encode(value)}).rowcount:
            connection.execute(insert(parts), _part_row(id, seq, place, path, value))


def _part_row(id: str, seq: int, place: int, path: Path, value: object) -> dict[str, object]:
    data = msgspec.json.encode(value)
    return {"table_id": id, "part": path[0], "id": "".join(path[1:]), "seq": seq, "place": place, "data": data}
