"""Tells a sound SQLite file from a damaged one, and notices when an open one leaves its place."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import OperationalError
from sqlalchemy.pool import ConnectionPoolEntry

from highdie.engine.errors import Malformed
from highdie.engine.words import msg, said


class Damaged(Malformed):
    """A file cannot be read whole as a highdie database."""


def is_damage(error: BaseException) -> bool:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def damaged(file: Path, reason: object) -> Damaged:
    return Damaged(msg("{file} is damaged: {reason}.", file=str(file), reason=" ".join(str(reason).split())))


def check(database: sqlite3.Connection, file: Path) -> None:
    """Raises `Damaged`, which names `file`, unless every page and every sheet can be read."""
    if (verdict := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise damaged(file, verdict.rpartition("\n")[2])
    names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    if not {"alembic_version", "tables", "parts", "entries"} <= names:
        raise Damaged(msg("{file}: it is not a highdie database.", file=str(file)))
    # SQLite checks how its pages are linked, and not what they hold.
    for table in ("parts", "entries"):
        if database.execute(f"SELECT 1 FROM {table} WHERE NOT json_valid(CAST(data AS TEXT))").fetchone():
            raise damaged(file, f"a row of {table} is garbled")


@contextmanager
def opened(file: Path, mode: str = "ro") -> Iterator[sqlite3.Connection]:
    """Opens a file that is there already."""
    # `as_uri` would make the server of a Windows share the URI's host, which SQLite refuses.
    address = f"file:{quote(bytes(file.resolve()))}?mode={mode}"
    with explained(file), closing(sqlite3.connect(address, uri=True)) as connection:
        yield connection


@contextmanager
def explained(file: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        if is_damage(error):
            raise damaged(file, error) from None
        reason = error.strerror if isinstance(error, OSError) else error
        raise Malformed(msg("{file}: {reason}.", file=str(file), reason=str(reason))) from None


class OpenFile:
    """Watches the file behind an engine. SQLite would go on writing to a removed one, so each commit looks for it."""

    def __init__(self, engine: Engine, path: Path) -> None:
        self.path = path
        self.damage_seen = False
        self._ours: tuple[int, int] | None = None
        event.listen(engine, "do_connect", self._connecting)
        event.listen(engine, "commit", self._committing)
        event.listen(engine, "handle_error", self._failing)

    @property
    def gone(self) -> bool:
        return self._ours is not None and self._ours != self._there()

    def adopt(self) -> None:
        """Accepts whichever file is now at the path as the database."""
        self._ours, self.damage_seen = self._there(), False

    def _there(self) -> tuple[int, int] | None:
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_dev, found.st_ino

    def _connecting(self, _dialect: object, record: ConnectionPoolEntry, *_arguments: object) -> None:
        if self.gone:
            raise _gone()
        record.info["file"] = self._ours

    def _committing(self, connection: Connection) -> None:
        ours = connection.info["file"] or self._ours
        if ours and ours != self._there():
            connection.connection.rollback()
            raise OperationalError(None, None, _gone())

    def _failing(self, context: ExceptionContext) -> OperationalError | None:
        """Turns damage or a missing file into an `OperationalError`, since neither is a fault in the request."""
        if self.gone and isinstance(context.original_exception, sqlite3.OperationalError):
            return OperationalError(None, None, _gone())
        if not is_damage(context.original_exception):
            return None
        self.damage_seen = True
        return OperationalError(None, None, context.original_exception)


def _gone() -> sqlite3.OperationalError:
    return sqlite3.OperationalError(said(msg("its file was moved or removed, and the host's page has the way back")))
