"""HTML that a table's pages can use again."""

from collections.abc import Callable, Hashable, Iterable
from threading import Lock
from typing import NamedTuple

from msgspec import UNSET

from highdie.engine.data.changes import Change

MOST_KEPT = 60
MOVES_KEPT = 6
"""What no page has used for this many moves is dropped, so that a table's memory does not grow with its log."""


class _Piece(NamedTuple):
    sources: list[object]
    html: str
    used_at: int


class Drawn:
    """Each move makes a new one, so that a page still being drawn in a thread leaves nothing stale for the next."""

    def __init__(self) -> None:
        self._pieces: dict[Hashable, _Piece] = {}
        self._moves = 0
        self._lock = Lock()

    def piece(self, key: Hashable, sources: list[object], draw: Callable[[], str]) -> str:
        """Draws it only if it was last drawn from other `sources`."""
        old = self._pieces.get(key)
        html = old.html if old and old.sources == sources else draw()
        with self._lock:
            self._pieces.pop(key, None)
            if len(self._pieces) >= MOST_KEPT:
                del self._pieces[next(iter(self._pieces))]
            self._pieces[key] = _Piece(sources, html, self._moves)
        return html

    def after(self, changes: Iterable[Change], *, sweeping: bool) -> "Drawn":
        """Any piece may name any sheet, so all are dropped when a name comes, goes or changes."""
        later = Drawn()
        later._moves = self._moves + 1
        oldest = later._moves if sweeping or any(map(_renames, changes)) else later._moves - MOVES_KEPT
        with self._lock:
            later._pieces = {key: piece for key, piece in self._pieces.items() if piece.used_at >= oldest}
        return later


def _renames(change: Change) -> bool:
    comes_or_goes = len(change.path) == 2 and UNSET in (change.old, change.new)
    return comes_or_goes or change.path[-1] in ("name", "alias", "secret")
