"""Queues the Lab's jobs for one thread, which leaves the tables their turn."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

from litestar.exceptions import TooManyRequestsException

from highdie.engine.words import msg, said
from highdie.lab.stopping import Cancelled, cancelled_by

MOST_WAITING = 16
"""Seats have this many places, and visitors as many of their own."""


@dataclass(eq=False)
class _QueuedJob:
    seated: bool
    called: asyncio.Event = field(default_factory=asyncio.Event)
    stop: Event = field(default_factory=Event)


class JobQueue:
    """Works out one page at a time. A visitor's page gives way to a seat's, and starts again afterwards."""

    def __init__(self) -> None:
        self._jobs: list[_QueuedJob] = []
        self._working: _QueuedJob | None = None

    async def work(self, job: Callable[[], str], *, seated: bool = False) -> str:
        """Runs a job in its turn. Cancelling this gives up the place, and stops the job if it has begun."""
        if sum(each.seated == seated for each in self._jobs) >= MOST_WAITING:
            raise TooManyRequestsException(
                said(msg("The lab is busy. Try again in a moment.")), headers={"Retry-After": "5"}
            )
        queued = _QueuedJob(seated)
        self._jobs.append(queued)
        if seated and self._working and not self._working.seated:
            self._working.stop.set()
        try:
            while True:
                self._call_next()
                await queued.called.wait()
                if (page := await self._turn(queued, job)) is not None:
                    return page
        finally:
            self._jobs.remove(queued)
            if self._working is queued:
                self._working = None
            self._call_next()

    def _call_next(self) -> None:
        if self._jobs and not self._working:
            self._working = max(self._jobs, key=lambda each: each.seated)
            self._working.called.set()

    async def _turn(self, queued: _QueuedJob, job: Callable[[], str]) -> str | None:
        """Runs a job in the thread, and gives its page, or None if it was stopped."""

        def attempt() -> str | None:
            try:
                with cancelled_by(queued.stop):
                    return job()
            except Cancelled:
                return None

        thread = asyncio.ensure_future(asyncio.to_thread(attempt))
        try:
            return await asyncio.shield(thread)
        finally:
            # The next job starts only once this one's thread is free.
            queued.stop.set()
            await asyncio.gather(thread, return_exceptions=True)
            queued.stop.clear()
            queued.called.clear()
            self._working = None
