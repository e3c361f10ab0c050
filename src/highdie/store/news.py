"""Tells the other server processes that a table has changed, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
from collections.abc import Callable

from sqlalchemy import Connection, Engine, func, select

_CHANNEL = "highdie"
_RETRY_SECONDS = 0.5


def is_shared(engine: Engine) -> bool:
    """Whether several server processes can use this database at once."""
    return engine.dialect.name == "postgresql"


def announce(connection: Connection, table: str) -> None:
    """The news goes out when the transaction commits, and not at all if it fails."""
    if is_shared(connection.engine):
        connection.execute(select(func.pg_notify(_CHANNEL, table)))


async def follow(engine: Engine, heard: Callable[[str | None], None]) -> None:
    """Reports each changed table until cancelled, and None on each connection, since news may have been missed."""
    import psycopg

    address = engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(address, autocommit=True, keepalives_idle=10) as listener:
                await listener.execute(f"LISTEN {_CHANNEL}")
                heard(None)
                async for news in listener.notifies():
                    heard(news.payload)
        except psycopg.OperationalError:
            await asyncio.sleep(_RETRY_SECONDS)
