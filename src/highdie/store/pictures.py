"""Keeps a table's pictures in SQL, within its quota."""

import time
from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, update

from highdie.engine import limits
from highdie.engine.errors import Malformed, Refused
from highdie.engine.pictures import Picture, Size
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.words import msg
from highdie.store.schema import pictures, tables


class Pictures:
    def __init__(self, engine: Engine, table: str) -> None:
        self._engine, self._table = engine, table

    def add(self, picture: Picture, seat: Seat, in_use: Collection[str], seq: int) -> bool:
        """Stores a picture, and makes room for it by dropping those not `in_use`, oldest first.

        `in_use` is as of the entry `seq`. If room is needed and the table has moved on, this gives False.
        """
        with self._engine.begin() as connection:
            # Writing the table's row makes moves and other uploads wait for this transaction.
            this = tables.c.id == self._table
            connection.execute(update(tables).where(this).values(played=tables.c.played))
            if connection.execute(update(pictures).where(self._is(picture.id)).values(added=time.time())).rowcount:
                return True
            going = self._to_drop(connection, picture.weight, in_use)
            if going and connection.scalar(select(tables.c.seq).where(this)) != seq:
                return False
            for id in going:
                connection.execute(delete(pictures).where(self._is(id)))
            _insert(connection, self._table, picture, seat)
        return True

    def add_all(self, arriving: Iterable[Picture]) -> None:
        """Stores the pictures of a table that is being imported, each in a transaction of its own."""
        for picture in arriving:
            with self._engine.begin() as connection:
                _insert(connection, self._table, picture, GM_SEAT)

    def uploader(self, id: str) -> str | None:
        with self._engine.connect() as connection:
            seat: str | None = connection.scalar(select(pictures.c.seat).where(self._is(id)))
        return seat

    def image(self, id: str, size: Size) -> bytes | None:
        with self._engine.connect() as connection:
            image: bytes | None = connection.scalar(select(pictures.c[size.value]).where(self._is(id)))
        return image

    def get(self, id: str) -> Picture | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(pictures).where(self._is(id))).first()
        return Picture(id=id, small=row.small, medium=row.medium, large=row.large) if row else None

    def _is(self, id: str) -> ColumnElement[bool]:
        return (pictures.c.table_id == self._table) & (pictures.c.id == id)

    def _to_drop(self, connection: Connection, weight: int, in_use: Collection[str]) -> list[str]:
        held = select(pictures.c.id, pictures.c.weight).where(pictures.c.table_id == self._table)
        weights = {row.id: row.weight for row in connection.execute(held.order_by(pictures.c.added))}
        unused, going = (id for id in weights if id not in in_use), list[str]()
        total = sum(weights.values()) + weight
        while total > limits.TABLE_PICTURE_BYTES or len(weights) - len(going) >= limits.TABLE_PICTURES:
            if (id := next(unused, None)) is None:
                text = msg(
                    "A table holds at most {size} MB in {count} pictures. Remove a handout or a portrait first.",
                    size=limits.TABLE_PICTURE_BYTES // 10**6,
                    count=limits.TABLE_PICTURES,
                )
                raise Refused("pictures_full", text)
            going.append(id)
            total -= weights[id]
        return going


def check_brought(connection: Connection, table: str, seat: str, ids: Collection[str]) -> None:
    """Refuses pictures that a seat has not uploaded, so that knowing an id does not reveal what was taken back."""
    for id in ids:
        found = select(pictures.c.seat).where(pictures.c.table_id == table, pictures.c.id == id)
        uploader = connection.scalar(found)
        if uploader is None or seat not in (uploader, GM_SEAT.id):
            raise Malformed(msg("There is no picture “{id}” here. Upload it again.", id=id))


def _insert(connection: Connection, table: str, picture: Picture, seat: Seat) -> None:
    images = {size.value: getattr(picture, size) for size in Size}
    about = {"table_id": table, "id": picture.id, "seat": seat.id, "added": time.time(), "weight": picture.weight}
    connection.execute(insert(pictures), about | images)
