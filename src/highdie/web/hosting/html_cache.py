"""Caches HTML that a table's pages can use again."""

from collections.abc import Callable, Hashable, Iterable
from threading import Lock
from typing import NamedTuple

from highdie.engine.data.changes import Change
from highdie.web.hosting.listeners import DRAFTS, LOG
from highdie.web.hosting.read_tracking import Reads, Recorded, disturbed_by, interned, note_reads, paths_of

MOST_KEPT = 90
MOVES_KEPT = 8
"""What no page has used for this many moves is dropped, so that a table's memory does not grow with its log."""


class _Piece(NamedTuple):
    sources: list[object]
    html: str
    reads: Reads
    used_at: int


class HtmlCache:
    """Caches a table's HTML. Each move makes a new cache, so a page still being drawn leaves nothing stale in it."""

    def __init__(self) -> None:
        self._pieces: dict[Hashable, _Piece] = {}
        self._moves = 0
        self._lock = Lock()

    def piece(self, key: Hashable, sources: list[object], draw: Callable[[], str]) -> str:
        """Draws a piece, unless it is kept from the same `sources`. Drafts change between moves, so none is kept."""
        old = self._pieces.get(key)
        if old and old.sources == sources:
            html, reads = old.html, old.reads
        else:
            drawn = Recorded(draw)
            html, reads = drawn.value, interned(drawn.reads)
        with self._lock:
            self._pieces.pop(key, None)
            if len(self._pieces) >= MOST_KEPT:
                del self._pieces[next(iter(self._pieces))]
            if DRAFTS not in reads:
                self._pieces[key] = _Piece(sources, html, reads, self._moves)
        note_reads(reads)
        return html

    def after(self, changes: Iterable[Change], *, sweeping: bool) -> "HtmlCache":
        """Gives the pieces that read nothing which a move has changed."""
        later = HtmlCache()
        later._moves = self._moves + 1
        oldest = later._moves if sweeping else later._moves - MOVES_KEPT
        disturbed = disturbed_by([LOG, *paths_of(changes)])
        with self._lock:
            later._pieces = {
                key: piece
                for key, piece in self._pieces.items()
                if piece.used_at >= oldest and disturbed.isdisjoint(piece.reads)
            }
        return later

    def moved(self, changes: Iterable[Change], *, sweeping: bool) -> None:
        """Does what `after` does, in place. It is a released name."""
        later = self.after(changes, sweeping=sweeping)
        self._pieces, self._moves = later._pieces, later._moves
