"""Passes a table's changes to the sockets that follow it."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from litestar.exceptions import TooManyRequestsException

from highdie.engine.data.paths import Path
from highdie.engine.state import Seat
from highdie.engine.words import msg, said

LOG, DRAFTS, EVERYTHING = ("log",), ("drafts",), ()
SOCKETS_A_SEAT = 40


class Listener:
    """Gathers what has changed until its socket is ready, so that a slow one holds up nobody."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.dismissed = asyncio.Event()
        self._changed: set[Path] = {EVERYTHING}
        self._wake = asyncio.Event()
        self._wake.set()

    def tell(self, paths: Iterable[Path]) -> None:
        self._changed.update(paths)
        self._wake.set()

    async def changes(self) -> set[Path]:
        await self._wake.wait()
        self._wake.clear()
        changed, self._changed = self._changed, set()
        return changed


class Listeners:
    def __init__(self) -> None:
        self._all: set[Listener] = set()

    def __len__(self) -> int:
        return len(self._all)

    @contextmanager
    def one_for(self, seat: Seat) -> Iterator[Listener]:
        if sum(each.seat.id == seat.id for each in self._all) >= SOCKETS_A_SEAT:
            raise TooManyRequestsException(said(msg("A seat can have {most} pages open at once.", most=SOCKETS_A_SEAT)))
        listener = Listener(seat)
        self._all.add(listener)
        try:
            yield listener
        finally:
            self._all.discard(listener)

    def tell(self, paths: list[Path], *, secret: bool = False, audience: tuple[str, ...] | None = None) -> None:
        for listener in self._all:
            if (listener.seat.is_gm or not secret) if audience is None else listener.seat.id in audience:
                listener.tell(paths)

    def dismiss(self, which: Callable[[Seat], bool] = lambda _: True) -> None:
        """Closes sockets. One whose token still holds connects again."""
        for listener in self._all:
            if which(listener.seat):
                listener.dismissed.set()
