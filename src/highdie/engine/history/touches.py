"""A log keeps an index of the paths that each entry changed, so that an undo reads only the entries in its way."""

from collections import defaultdict
from collections.abc import Iterable

from highdie.engine.data.paths import Path
from highdie.engine.entries import Entry

_DEPTH, _STEP = 4, 64


def indexed(paths: Iterable[Path]) -> set[Path]:
    """Cuts paths short enough for a database's key. Two that overlapped still do."""
    return {tuple([step[:_STEP] for step in path[:_DEPTH]]) for path in paths}


def touched_by(entry: Entry) -> set[Path]:
    return indexed(change.path for change in entry.full.changes)


def starts(path: Path) -> list[Path]:
    """Gives a path and every path that holds it."""
    return [path[:depth] for depth in range(1, len(path) + 1)]


class PathIndex:
    """An index of the paths that each entry changed, for a log that is kept in memory."""

    def __init__(self) -> None:
        self._entries: dict[Path, list[int]] = defaultdict(list)
        self._within: dict[Path, list[Path]] = defaultdict(list)

    def add(self, entry: Entry) -> None:
        for path in touched_by(entry):
            if path not in self._entries:
                for start in starts(path):
                    self._within[start].append(path)
            self._entries[path].append(entry.seq)

    def overlapping(self, path: Path) -> Iterable[int]:
        return (seq for each in (*starts(path), *self._within.get(path, ())) for seq in self._entries.get(each, ()))
