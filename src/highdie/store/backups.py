"""Copies of the SQLite file, in a folder beside it. SQLite's own backup keeps each whole while play goes on."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from highdie.engine.errors import Malformed
from highdie.engine.words import msg

KEEP_LATEST = 12
KEEP_DAYS = 14
_STAMP = "%Y%m%d-%H%M%S.%f"


class Reason(StrEnum):
    AUTOMATIC = "automatic"
    BY_HAND = "by-hand"
    MIGRATION = "before-migration"
    RESTORE = "before-restore"


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    file: Path


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = database.parent / "backups"

    def listed(self) -> list[Backup]:
        """Newest first."""
        found = []
        for file in self.folder.glob(f"{self._database.stem}_*_*.sqlite3"):
            stamp, reason = file.stem.split("_")[-2:]
            try:
                found.append(Backup(datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC), Reason(reason), file))
            except ValueError:
                continue  # Someone's own file, which is not ours to list or rotate.
        return sorted(found, reverse=True)

    def make(self, reason: Reason, to: Path | None = None) -> Path:
        """A backup has its name only once it is whole."""
        file = to or self.folder / f"{self._database.stem}_{datetime.now(UTC):{_STAMP}}_{reason}.sqlite3"
        partial = file.with_name(file.name + ".partial")
        with _explained(file):
            file.parent.mkdir(exist_ok=True)
            try:
                with closing(sqlite3.connect(self._database)) as source, closing(sqlite3.connect(partial)) as copy:
                    source.backup(copy)
                    copy.execute("PRAGMA journal_mode=DELETE")
                partial.replace(file)
            finally:
                partial.unlink(missing_ok=True)
        return file

    def rotate(self, played: float) -> None:
        """Backs up what has been played since the last backup, and thins out the automatic ones alone."""
        if played > max((each.made.timestamp() for each in self.listed()), default=0):
            self.make(Reason.AUTOMATIC)
        automatic = [each for each in self.listed() if each.reason is Reason.AUTOMATIC]
        last_of_day = {each.made.date(): each for each in reversed(automatic)}
        for each in set(automatic[KEEP_LATEST:]) - set(list(last_of_day.values())[-KEEP_DAYS:]):
            each.file.unlink(missing_ok=True)

    def format_of(self, backup: Path) -> str:
        """Checks that a file is a sound highdie database."""
        with _explained(backup), closing(_reading(backup)) as source:
            if (verdict := source.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"it is damaged ({verdict})")
            names = {name for (name,) in source.execute("SELECT name FROM sqlite_master")}
            if not {"alembic_version", "tables", "parts", "entries"} <= names:
                raise sqlite3.DatabaseError("it is not a highdie database")
            return str(source.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])

    def restore(self, backup: Path) -> Path:
        before = self.make(Reason.RESTORE)
        with _explained(backup), closing(_reading(backup)) as source, closing(sqlite3.connect(self._database)) as live:
            source.backup(live)
        return before


def _reading(file: Path) -> sqlite3.Connection:
    # `as_uri` would make the server of a Windows share the URI's host, which SQLite refuses.
    return sqlite3.connect(f"file:{quote(bytes(file.resolve()))}?mode=ro", uri=True)


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise Malformed(msg("{file}: {reason}.", file=str(file), reason=str(reason))) from None
