"""Provides a lock between processes. SQLite's is the same on every system, and ends with the process that holds it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def locked(file: Path, wait: float) -> Iterator[None]:
    """Holds the lock that a file stands for, or raises `TimeoutError` after `wait` seconds."""
    with closing(sqlite3.connect(file, timeout=wait)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise TimeoutError(0, "another highdie is using it") from None
        yield
