"""Seats and their tokens. A token is stored only as its hash."""

import hashlib
import secrets
import time

from sqlalchemy import Engine, insert, select

from highdie.engine.state import Seat
from highdie.store.schema import seats, tokens


class Seats:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def add(self, table: str, seat: Seat) -> None:
        with self._engine.begin() as connection:
            connection.execute(insert(seats), {"table_id": table, "joined": time.time(), **seat._asdict()})

    def at(self, table: str) -> dict[str, Seat]:
        query = select(seats.c.id, seats.c.name).where(seats.c.table_id == table).order_by(seats.c.joined)
        with self._engine.connect() as connection:
            return {row.id: Seat(*row) for row in connection.execute(query)}

    def issue_token(self, table: str, seat: str) -> str:
        """A new token for one more of a seat's devices."""
        token = secrets.token_urlsafe(24)
        with self._engine.begin() as connection:
            connection.execute(insert(tokens), {"hash": _hashed(token), "table_id": table, "seat_id": seat})
        return token

    def holder(self, token: str) -> tuple[str, str] | None:
        """The table and the seat that a token opens."""
        query = select(tokens.c.table_id, tokens.c.seat_id).where(tokens.c.hash == _hashed(token))
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        return (row.table_id, row.seat_id) if row else None


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
