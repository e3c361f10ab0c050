"""Keeps a tunnel program running while the host shares the server, and knows its address."""

import asyncio
import re
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import Context
from enum import StrEnum
from subprocess import PIPE, STDOUT, Popen
from threading import Thread
from typing import NamedTuple

from highdie.engine.errors import Refused, unknown
from highdie.engine.words import msg
from highdie.web.hosting import watchdog
from highdie.web.hosting.tunnel_programs import PROGRAMS, TunnelProgram, environment

LOOK_SECONDS = 1
LONGEST_PAUSE_SECONDS = 60
OUTPUT_LINES = 6
LINE_CHARACTERS = 400


class Phase(StrEnum):
    OFF = "off"
    MISSING = "missing"
    """No program is installed yet."""
    STARTING = "starting"
    OPEN = "open"
    FAILED = "failed"
    """The program has ended, and will be started again."""


class Status(NamedTuple):
    phase: Phase = Phase.OFF
    program: TunnelProgram | None = None
    url: str = ""
    output: tuple[str, ...] = ()
    """This is what the program last said, while the tunnel is not open."""


class Tunnel:
    def __init__(self) -> None:
        self.port: int | None = None
        """This is the server's port on 127.0.0.1, or None if this server cannot be shared."""
        self.status = Status()
        self.watchers: list[Callable[[], object]] = []
        """Each is called on the event loop when the status changes."""
        self.moved = False
        """This says whether the tunnel has come back under another address since the host began to share."""
        self.move_unseen = False
        self._last_url = self._chosen = ""
        self._task: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    @property
    def sharing(self) -> bool:
        return self._task is not None

    async def start(self, program: str = "") -> None:
        """Shares through the named program, or else through whichever is installed."""
        if program and program not in PROGRAMS:
            raise unknown(msg("tunnel program"), program, PROGRAMS)
        if self.port is None:
            raise Refused("fixed_address", msg("This server's address was set when it was started."))
        async with self._lock:
            if self.sharing and program == self._chosen:
                return
            await self._end()
            self._chosen = program
            self._report(Status(Phase.STARTING))
            # The task outlives the request, and must not keep its language.
            self._task = asyncio.create_task(self._keep_running(), context=Context())

    async def stop(self) -> None:
        async with self._lock:
            await self._end()

    async def _end(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._task, self._last_url, self.moved, self.move_unseen = None, "", False, False
        self._report(Status())

    async def _keep_running(self) -> None:
        choices, pause = [PROGRAMS[self._chosen]] if self._chosen else PROGRAMS.values(), 1
        while True:
            found = next(((each, path) for each in choices if (path := each.path())), None)
            if found is None:
                self._report(Status(Phase.MISSING))
                await asyncio.sleep(LOOK_SECONDS)
                continue
            began = time.monotonic()
            await self._run(*found)
            pause = 1 if time.monotonic() - began > LONGEST_PAUSE_SECONDS else pause
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_PAUSE_SECONDS)

    async def _run(self, program: TunnelProgram, path: str) -> None:
        if self.status.phase is not Phase.FAILED:
            self._report(Status(Phase.STARTING, program))
        url, output = "", list[str]()
        arguments = [each.format(port=self.port) for each in program.arguments]
        try:
            async with _running([path, *arguments]) as lines:
                while (line := await lines.get()) is not None:
                    if line and not (program.chatter and re.search(program.chatter, line)):
                        output = [*output, line.strip()[:LINE_CHARACTERS]][-OUTPUT_LINES:]
                    if self.status.phase is Phase.OPEN:
                        if program.lost and re.search(program.lost, line):
                            break
                    elif address := re.search(program.address, line):
                        url = address[1]
                    elif url and re.search(program.connected, line):
                        output = []
                        self._opened(program, url)
                    elif output:
                        self._report(Status(Phase.STARTING, program, output=tuple(output)))
        except OSError as error:
            output = [str(error)]
        self._report(Status(Phase.FAILED, program, output=tuple(output)))

    def _opened(self, program: TunnelProgram, url: str) -> None:
        if self._last_url not in ("", url):
            self.moved = self.move_unseen = True
        self._last_url = url
        self._report(Status(Phase.OPEN, program, url))

    def _report(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            for watcher in self.watchers:
                watcher()


@asynccontextmanager
async def _running(command: list[str]) -> AsyncIterator[asyncio.Queue[str | None]]:
    """Gives a program's lines, and then None. A thread reads them, since our loop on Windows has no subprocesses."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()
    process = Popen(
        [sys.executable, "-I", watchdog.__file__, *command],
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
        encoding="utf-8",
        errors="replace",
        env=environment(),
        start_new_session=True,
    )
    assert process.stdin

    def read() -> None:
        with process:
            for line in process.stdout or ():
                loop.call_soon_threadsafe(lines.put_nowait, line.rstrip())
        loop.call_soon_threadsafe(lines.put_nowait, None)

    reader = Thread(target=read, daemon=True)
    reader.start()
    try:
        yield lines
    finally:
        process.stdin.close()
        await asyncio.to_thread(reader.join, 5)
