"""HTML that a table's pages can use again."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from msgspec import UNSET

from highdie.engine.changes import Change

MOST_KEPT = 60
MOVES_KEPT = 6
"""What no page has used for this many moves is dropped, so that a table's memory does not grow with its log."""


class _Piece(NamedTuple):
    sources: list[object]
    html: str
    used_at: int


class Drawn:
    def __init__(self) -> None:
        self._pieces: dict[Hashable, _Piece] = {}
        self._moves = 0

    def piece(self, key: Hashable, sources: list[object], draw: Callable[[], str]) -> str:
        """Draws it only if it was last drawn from other `sources`."""
        old = self._pieces.pop(key, None)
        html = old.html if old and old.sources == sources else draw()
        if len(self._pieces) >= MOST_KEPT:
            del self._pieces[next(iter(self._pieces))]
        self._pieces[key] = _Piece(sources, html, self._moves)
        return html

    def moved(self, changes: Iterable[Change], *, sweeping: bool) -> None:
        """Any piece may name any sheet, so all are dropped when a name comes, goes or changes."""
        self._moves += 1
        oldest = self._moves if sweeping or any(map(_renames, changes)) else self._moves - MOVES_KEPT
        self._pieces = {key: piece for key, piece in self._pieces.items() if piece.used_at >= oldest}


def _renames(change: Change) -> bool:
    comes_or_goes = len(change.path) == 2 and UNSET in (change.old, change.new)
    return comes_or_goes or change.path[-1] in ("name", "alias", "secret")
