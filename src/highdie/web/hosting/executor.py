"""Draws pages and reads logs in threads of their own, away from the event loop and the threads that make moves."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")
SLICE_BYTES = 64_000
_THREADS = ThreadPoolExecutor(4, "reading")


class SerialExecutor:
    """Does one table's reading a piece at a time. Threads share the interpreter, so each more would slow every move."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[], T]) -> T:
        await self._turn.acquire()
        running = asyncio.get_running_loop().run_in_executor(_THREADS, copy_context().run, work)
        # A thread cannot be stopped, so its turn lasts until it ends, even if whoever asked has left.
        running.add_done_callback(lambda _: self._turn.release())
        return await asyncio.shield(running)

    async def stream(self, pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
        """Reads a stream in slices, so that the table's pages come in between and a slow client costs nothing."""

        def next_slice() -> bytes:
            gathered = bytearray()
            while len(gathered) < SLICE_BYTES and (piece := next(pieces, None)) is not None:
                gathered += piece
            return bytes(gathered)

        while data := await self.run(next_slice):
            yield data
