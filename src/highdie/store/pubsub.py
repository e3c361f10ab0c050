"""Tells the other server processes that a table has changed, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import SQLAlchemyError

_CHANNEL = "highdie"
_RETRY_SECONDS = 0.5
PROOF_SECONDS = 5.0
DEAF = "a test NOTIFY never arrived, as happens behind PgBouncer in transaction mode"


def is_shared(engine: Engine) -> bool:
    """Says whether several server processes can use this database at once."""
    return engine.dialect.name == "postgresql"


def announce(connection: Connection, table: str) -> None:
    """Notifies the other processes of a table's change when the transaction commits, and not at all if it fails."""
    if is_shared(connection.engine):
        connection.execute(select(func.pg_notify(_CHANNEL, table)))


async def follow(
    engine: Engine, heard: Callable[[str | None], None], report: Callable[[str | None], None] = lambda _: None
) -> None:
    """Reports each changed table until cancelled, and None on each connection, since news may have been missed.

    `report` is told None when a NOTIFY has proved the listener, and the reason when the listener fails although the
    database answers.
    """
    while True:
        with suppress(SQLAlchemyError):
            await asyncio.to_thread(_ask, engine)
            if failure := await _listen(engine, heard, report):
                await asyncio.to_thread(_ask, engine)
                report(failure)
        await asyncio.sleep(_RETRY_SECONDS)


async def _listen(
    engine: Engine, heard: Callable[[str | None], None], report: Callable[[str | None], None]
) -> str | None:
    """Listens until the connection ends. Gives the reason if it never worked."""
    import psycopg

    def send_proof() -> None:
        with engine.begin() as connection:
            announce(connection, proof)

    args, options = engine.dialect.create_connect_args(engine.url)
    options = {"keepalives_idle": 10, "connect_timeout": 10, **options, "autocommit": True}
    proof, proved = f"proof {secrets.token_hex(8)}", False
    try:
        async with await psycopg.AsyncConnection.connect(*args, **options) as listener:
            await listener.execute(f"LISTEN {_CHANNEL}")
            await asyncio.to_thread(send_proof)
            async with asyncio.timeout(PROOF_SECONDS) as patience:
                async for news in listener.notifies():
                    if news.payload == proof:
                        proved = True
                        patience.reschedule(None)
                        report(None)
                    heard(None if news.payload == proof else news.payload)
    except TimeoutError:
        return DEAF
    except psycopg.Error as error:
        return None if proved else str(error).partition("\n")[0]
    return None


def _ask(engine: Engine) -> None:
    with engine.connect() as connection:
        connection.execute(select(1))
