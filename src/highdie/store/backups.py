"""Keeps copies of the SQLite file, in a folder beside it. SQLite's own backup keeps each whole while play goes on."""

import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from highdie.engine.errors import Malformed
from highdie.store.damage import Damaged, check, explained, opened
from highdie.store.locks import locked

KEEP_LATEST = 12
KEEP_DAYS = 14
_STAMP = "%Y%m%d-%H%M%S.%f"
_NAME = re.compile(r"(?:(?P<number>[0-9]+)_)?(?P<stamp>[^_]+)_(?P<reason>[^_]+)")
_PATIENCE_SECONDS = 120


class Reason(StrEnum):
    AUTOMATIC = "automatic"
    BY_HAND = "by-hand"
    MIGRATION = "before-migration"
    RESTORE = "before-restore"
    UPLOADED = "uploaded"
    RESCUED = "rescued"


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    file: Path


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = database.parent / "backups"
        self._last_restore = self.folder / f".{database.stem}-restored"

    def listed(self) -> list[Backup]:
        """Gives the backups, newest first."""
        return [backup for _, backup in self._numbered()]

    def newest_sound(self) -> Backup | None:
        """Gives the newest backup that passes its check. It leaves out uploads, which can be of any age."""
        for backup in self.listed():
            if backup.reason is not Reason.UPLOADED:
                with suppress(Malformed):
                    self.format_of(backup.file)
                    return backup
        return None

    def make(self, reason: Reason, to: Path | None = None, *, source: sqlite3.Connection | None = None) -> Path:
        """Writes a backup, which gets its name only once it is whole and has passed its check."""
        with nullcontext() if to else self._in_turn():
            file = to or self._next_name(reason)
            with _partial(file) as partial:
                with nullcontext(source) if source else opened(self._database, "rw") as live:
                    _copy(live, partial, self._database)
                partial.replace(file)
        return file

    def take_in(self, sound: Path) -> Path:
        """Copies a checked file from elsewhere into the folder of backups."""
        with opened(sound) as source:
            return self.make(Reason.UPLOADED, source=source)

    def rotate(self, played: float) -> None:
        """Backs up what has changed since the last backup, and thins out the automatic ones alone.

        `played` is 0 while there is no table. No time is compared with another, since a clock can be set back.
        """
        if played and _standing(self._database) not in [_standing(each.file) or [] for each in self.listed()[:1]]:
            self.make(Reason.AUTOMATIC)
        if self.folder.is_dir():
            with self._in_turn():
                automatic = [each for each in self.listed() if each.reason is Reason.AUTOMATIC]
                last_of_day = {each.made.date(): each for each in reversed(automatic)}
                dailies = [each for each in automatic if each in last_of_day.values()]
                for each in set(automatic[KEEP_LATEST:]) - set(dailies[:KEEP_DAYS]):
                    each.file.unlink(missing_ok=True)

    def format_of(self, backup: Path) -> str:
        """Checks that a file is a sound highdie database, and gives its format."""
        with opened(backup) as source:
            check(source, backup)
            return str(source.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])

    def restore(self, backup: Path) -> Path:
        """Restores a backup, and gives where the old database went, which for a damaged one is a folder of its own."""
        before = None
        with suppress(Damaged):
            before = self.make(Reason.RESTORE) if self._database.exists() else None
        with self._in_turn(), _partial(self.folder / self._database.name) as staged:
            with opened(backup) as source:
                _copy(source, staged, backup)
            with opened(staged, "rw") as copy, copy:
                # A server must not take a table for the one that it has open, even if both have as many moves.
                copy.execute("UPDATE tables SET revision = ?", (secrets.randbelow(2**30),))
            if before:
                with opened(staged) as source, opened(self._database, "rw") as live:
                    source.backup(live)
                return before
            before = self._move_aside()
            staged.replace(self._database)
            return before

    def set_aside(self) -> list[Path]:
        """Gives the folders into which restores have moved damaged databases."""
        return sorted(self._database.parent.glob("damaged-*"))

    def last_restore(self) -> str:
        """Gives a mark that changes with each restore, by any process, for a running server to watch."""
        try:
            return self._last_restore.read_bytes().hex()
        except OSError:
            return ""

    def mark_restore(self) -> None:
        with explained(self._last_restore):
            self._last_restore.write_bytes(secrets.token_bytes(8))

    def _numbered(self) -> list[tuple[int, Backup]]:
        """Gives the backups by number, highest first, since a clock can be set back. One without a number is oldest."""
        found, prefix = [], f"{self._database.stem}_"
        for file in self.folder.glob(f"{prefix}*.sqlite3"):
            # Any other name is someone's own file, which is not ours to list or rotate.
            if name := _NAME.fullmatch(file.stem.removeprefix(prefix)):
                with suppress(ValueError):
                    made = datetime.strptime(name["stamp"], _STAMP).replace(tzinfo=UTC)
                    found.append((int(name["number"] or 0), Backup(made, Reason(name["reason"]), file)))
        return sorted(found, reverse=True)

    def _next_name(self, reason: Reason) -> Path:
        number = max((number for number, _ in self._numbered()), default=0) + 1
        return self.folder / f"{self._database.stem}_{number:05}_{datetime.now(UTC):{_STAMP}}_{reason}.sqlite3"

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """Locks the folder against other processes, and removes any partial file that a killed one left there."""
        with explained(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            with locked(self.folder / ".lock", _PATIENCE_SECONDS):
                for left in self.folder.glob(f"{self._database.stem}*.partial*"):
                    left.unlink()
                yield

    def _move_aside(self) -> Path:
        """Moves the database away with its journals, which SQLite would apply to the next file of that name."""
        folder = self._database.with_name(f"damaged-{datetime.now(UTC):{_STAMP}}")
        files = [file for file in _with_journals(self._database) if file.exists()]
        for file in files:
            folder.mkdir(exist_ok=True)
            with explained(file):
                file.replace(folder / file.name)
        return folder if files else self.folder


def _with_journals(file: Path) -> list[Path]:
    return [file.with_name(file.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


@contextmanager
def _partial(file: Path) -> Iterator[Path]:
    """Gives the name under which a file is written until it is whole, and leaves nothing under that name."""
    partial = file.with_name(file.name + ".partial")

    def clear() -> None:
        for each in _with_journals(partial):
            each.unlink(missing_ok=True)

    with explained(file):
        file.parent.mkdir(exist_ok=True)
        clear()
        try:
            yield partial
        finally:
            clear()


def _copy(source: sqlite3.Connection, to: Path, named: Path) -> None:
    with closing(sqlite3.connect(to)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
        check(copy, named)


def _standing(file: Path) -> list[tuple[str, int, int]] | None:
    """Gives how far each table in a file has come, if that can be read."""
    with suppress(Malformed), opened(file) as source:
        return source.execute("SELECT id, seq, revision FROM tables ORDER BY id").fetchall()
    return None
