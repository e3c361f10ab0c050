"""Ways to damage a SQLite file."""

import os
import sqlite3
from contextlib import closing


def truncate(file):
    os.truncate(file, file.stat().st_size // 2)


def garble(file):
    """Overwrites the first pages of the log and the sheets. The file still opens, and lists its tables."""
    with closing(sqlite3.connect(file)) as raw:
        raw.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = raw.execute("PRAGMA page_size").fetchone()
        pages = raw.execute("SELECT rootpage FROM sqlite_master WHERE name IN ('entries', 'parts')").fetchall()
    with file.open("r+b") as data:
        for (page,) in pages:
            data.seek((page - 1) * size)
            data.write(b"\xab" * size)
