"""Stores seats and their tokens. A token is stored only as its hash."""

import hashlib
import secrets
import time
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    Engine,
    Float,
    and_,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from highdie.engine import limits
from highdie.engine.state import Seat
from highdie.store.schema import seats, tables, tokens
from highdie.store.tables import revise

LINK_SECONDS = 7 * 24 * 60 * 60
KNOCK_SECONDS = 60 * 60
KNOCKS_A_SEAT = 3


class TokenKind(StrEnum):
    DEVICE = "device"
    LINK = "link"
    """A link can be traded, once, for a device's token."""
    KNOCK = "knock"
    """A knock becomes a device's token if the GM lets that device in."""


class Holder(NamedTuple):
    """Says what a token opens, and where that table stands."""

    table: str
    seat: str
    kind: str
    seq: int
    revision: int


_SEATED = select(seats.c.id, seats.c.name).where(seats.c.table_id == bindparam("of")).order_by(seats.c.joined)
_AGE = bindparam("now", type_=Float) - tokens.c.issued
_UNEXPIRED = (
    (tokens.c.kind == TokenKind.DEVICE.value)
    | (_AGE < KNOCK_SECONDS)
    | and_(tokens.c.kind == TokenKind.LINK.value, _AGE < LINK_SECONDS)
)
# Every request runs this, and building a statement costs more than running it.
_HOLDER = (
    select(tokens.c.table_id, tokens.c.seat_id, tokens.c.kind, tables.c.seq, tables.c.revision)
    .join(tables)
    .where(tokens.c.hash == bindparam("hash"), _UNEXPIRED)
)


class Seats:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def add(self, table: str, seat: Seat) -> None:
        with self._engine.begin() as connection:
            revise(connection, table)
            connection.execute(insert(seats), {"table_id": table, "joined": time.time(), **seat._asdict()})

    def remove(self, table: str, seat: str) -> None:
        with self._engine.begin() as connection:
            revise(connection, table)
            connection.execute(delete(tokens).where(tokens.c.table_id == table, tokens.c.seat_id == seat))
            connection.execute(delete(seats).where(seats.c.table_id == table, seats.c.id == seat))

    def at(self, table: str) -> dict[str, Seat]:
        """Gives a table's seats by id. No two have one name, even where they were stored or imported so."""
        found: dict[str, Seat] = {}
        with self._engine.connect() as connection:
            for id, name in connection.execute(_SEATED, {"of": table}):
                found[id] = Seat(id, distinct_name(name, found.values()))
        return found

    def rename(self, table: str, seat: Seat) -> None:
        with self._engine.begin() as connection:
            revise(connection, table)
            connection.execute(
                update(seats).where(seats.c.table_id == table, seats.c.id == seat.id), {"name": seat.name}
            )

    def issue_token(self, table: str, seat: str, kind: TokenKind = TokenKind.DEVICE) -> str:
        """Gives a new token. A seat has any number of devices, one link and a few knocks, and the oldest gives way."""
        token = new_token()
        row = {"table_id": table, "seat_id": seat, "kind": kind.value}
        with self._engine.begin() as connection:
            if kind is TokenKind.KNOCK:
                revise(connection, table)
            if kind is not TokenKind.DEVICE:
                alike = select(tokens.c.hash).filter_by(**row).order_by(tokens.c.issued.desc())
                oldest = connection.scalars(alike.offset(KNOCKS_A_SEAT - 1 if kind is TokenKind.KNOCK else 0)).all()
                connection.execute(delete(tokens).where(tokens.c.hash.in_(oldest)))
            connection.execute(insert(tokens), {**row, "hash": hashed(token), "issued": time.time()})
        return token

    def holder(self, token: str) -> Holder | None:
        with self._engine.connect() as connection:
            row = connection.execute(_HOLDER, {"hash": hashed(token), "now": time.time()}).first()
        return Holder(*row) if row else None

    def spend_link(self, token: str) -> bool:
        link = and_(tokens.c.hash == hashed(token), tokens.c.kind == TokenKind.LINK.value)
        with self._engine.begin() as connection:
            return bool(connection.execute(delete(tokens).where(link)).rowcount)

    def knocks(self, table: str) -> dict[str, str]:
        """Gives the seat that each waiting device asks for, by an id that is no use as a token."""
        with self._engine.connect() as connection:
            return _knocks(connection, table)

    def answer_knock(self, table: str, knock: str, *, let_in: bool) -> None:
        """Lets a waiting device in or turns it away. Letting one in turns away the others that ask for its seat."""
        with self._engine.begin() as connection:
            revise(connection, table)
            if let_in and (seat := _knocks(connection, table).get(knock)):
                _let_in(connection, [knock])
                connection.execute(delete(tokens).where(_knocks_at(table), tokens.c.seat_id == seat))
            else:
                connection.execute(delete(tokens).where(_knocks_at(table), tokens.c.hash == knock))

    def let_in_uncontested(self, table: str, knocks: Collection[str]) -> None:
        with self._engine.begin() as connection:
            revise(connection, table)
            _let_in(connection, uncontested(_knocks(connection, table)).intersection(knocks))


def uncontested(knocks: Mapping[str, str]) -> set[str]:
    """Gives the knocks whose seat no other device asks for."""
    asked = Counter(knocks.values())
    return {knock for knock, seat in knocks.items() if asked[seat] == 1}


def knock_code(knock: str) -> str:
    """Gives the four digits that both the waiting device and the GM are shown."""
    return f"{int(knock, 16) % 10_000:04}"


def distinct_name(name: str, others: Iterable[Seat]) -> str:
    """Gives a name that no other seat has. A second Ann is “Ann (2)”, whatever her capitals and spaces."""
    taken, distinct, number = {_as_read(each.name) for each in others}, name, 1
    while _as_read(distinct) in taken:
        number += 1
        ending = f" ({number})"
        distinct = name[: limits.NAME - len(ending)] + ending
    return distinct


def _as_read(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _knocks_at(table: str | BindParameter[str]) -> ColumnElement[bool]:
    return and_(tokens.c.table_id == table, tokens.c.kind == TokenKind.KNOCK.value)


_KNOCKS = select(tokens.c.hash, tokens.c.seat_id).where(_knocks_at(bindparam("of")), _UNEXPIRED)


def _knocks(connection: Connection, table: str) -> dict[str, str]:
    return {row.hash: row.seat_id for row in connection.execute(_KNOCKS, {"of": table, "now": time.time()})}


def _let_in(connection: Connection, knocks: Collection[str]) -> None:
    connection.execute(update(tokens).where(tokens.c.hash.in_(knocks)).values(kind=TokenKind.DEVICE.value))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
