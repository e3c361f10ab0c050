"""Opens the database and brings it to the present format."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import SQLAlchemyError

from highdie.engine.errors import Malformed
from highdie.engine.words import msg


def sqlite_url(folder: Path) -> URL:
    return URL.create("sqlite", database=str(folder / "highdie.sqlite3"))


def connect(url: URL | str) -> Engine:
    try:
        engine = create_engine(url)
        if engine.dialect.name == "sqlite":
            event.listen(engine, "connect", _durable)
            event.listen(engine, "begin", _begin)
        config = Config()
        config.set_main_option("script_location", "highdie.store:migrations")
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError:
        raise Malformed(msg("The database was written by a newer highdie. Upgrade to open it.")) from None
    except (SQLAlchemyError, ImportError) as error:
        raise Malformed(msg("Cannot open the database: {reason}.", reason=reason_for(error))) from None
    return engine


def reason_for(error: Exception) -> str:
    """The driver's own words, without the statement, whose parameters may hold a secret."""
    return str(getattr(error, "orig", error)).splitlines()[0]


def _durable(connection: Any, _record: object) -> None:
    # The driver's own transactions leave out reads and DDL, so `_begin` starts each one instead.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")
