"""Stores the links that a host gives to a club's GMs, and the tables that each has made. Keys are hashed."""

import secrets
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, true, update

from highdie.engine.state import GM_SEAT
from highdie.store.schema import gm_links, table_owners, tokens
from highdie.store.seats import hashed, new_token


class GmLink(NamedTuple):
    id: str
    name: str
    tables: frozenset[str]


class GmLinks:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def add(self, name: str) -> str:
        """Makes a link for a GM, and gives its key."""
        key = new_token()
        with self._engine.begin() as connection:
            connection.execute(insert(gm_links), {"id": secrets.token_hex(5), "name": name, "hash": hashed(key)})
        return key

    def replace(self, id: str) -> str:
        """Gives a link a new key. It keeps its tables, and every device loses their GM's seat."""
        key = new_token()
        with self._engine.begin() as connection:
            _unseat(connection, id)
            connection.execute(update(gm_links).where(gm_links.c.id == id).values(hash=hashed(key)))
        return key

    def withdraw(self, id: str) -> None:
        """Deletes a link, which leaves its tables to the host alone."""
        with self._engine.begin() as connection:
            _unseat(connection, id)
            connection.execute(delete(table_owners).where(table_owners.c.gm_link == id))
            connection.execute(delete(gm_links).where(gm_links.c.id == id))

    def add_table(self, id: str, table: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(insert(table_owners), {"table_id": table, "gm_link": id})

    def holder(self, key: str) -> GmLink | None:
        return next(iter(self._found(gm_links.c.hash == hashed(key))), None)

    def listed(self) -> list[GmLink]:
        return self._found(true())

    def _found(self, which: ColumnElement[bool]) -> list[GmLink]:
        query = select(gm_links.c.id, gm_links.c.name).where(which).order_by(gm_links.c.name, gm_links.c.id)
        with self._engine.connect() as connection:
            return [GmLink(id, name, _tables_of(connection, id)) for id, name in connection.execute(query).all()]


def _tables_of(connection: Connection, id: str) -> frozenset[str]:
    return frozenset(connection.scalars(select(table_owners.c.table_id).where(table_owners.c.gm_link == id)))


def _unseat(connection: Connection, id: str) -> None:
    theirs = tokens.c.table_id.in_(_tables_of(connection, id))
    connection.execute(delete(tokens).where(theirs, tokens.c.seat_id == GM_SEAT.id))
