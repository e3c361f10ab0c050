"""Runs the app, in one process or several, until it is told to stop."""

import asyncio
import gc
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.synchronize import Semaphore
from pathlib import Path

import uvicorn

from highdie.engine import limits
from highdie.lab.stopping import exit_after
from highdie.moved.arguments import renamed_argument
from highdie.store.database import connect
from highdie.web.app import create_app
from highdie.web.discord.posting import relay
from highdie.web.hosting.addresses import PublicUrl, under_prefix
from highdie.web.hosting.capacity import allow_many_sockets, within_capacity
from highdie.web.hosting.languages import Languages, in_readers_language
from highdie.web.hosting.maintenance import maintain
from highdie.web.hosting.server_state import ServerState
from highdie.web.hosting.sockets import LeanSockets

PING_SECONDS = 15
"""This is often enough that a proxy does not take a quiet table for a dead one."""
KEEP_ALIVE_SECONDS = 120
"""This outlasts the 90 for which a tunnel reuses a connection, or its request could cross with our closing it."""
PROOF_WAIT_SECONDS = 30
SWITCH_SECONDS = 0.0003
"""A move hands over the interpreter dozens of times, and would wait 5 ms for the lab's thread at each."""
COLLECT_EVERY = 5_000
"""This counts objects. Pages leave cycles behind, and at the command line's threshold a collection takes 0.2 s."""
FULL_COLLECTION_EVERY = 100
"""This counts middling collections. With 500 tables open a full one pauses for a second, and finds little more."""
LOOP = "asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto"
"""Windows' default loop stops listening if a client leaves while it is being accepted, and psycopg refuses it."""
NAME = "highdie"
TUNNEL_REACHES = ("127.0.0.1", "0.0.0.0")
"""A tunnel must come from 127.0.0.1 for its word on each visitor's address to be believed."""


class Server(uvicorn.Server):
    """Serves the app in this process.

    `lan` is None for one of several workers, which cannot each open the local network or a tunnel. `share` names the
    tunnel program to start with the server, or is empty for whichever is installed.
    """

    @renamed_argument("house", "state")
    def __init__(
        self, state: ServerState, *, lan: bool | None, ready: Callable[[], object], share: str | None = None
    ) -> None:
        config = uvicorn.Config(
            under_prefix(in_readers_language(create_app(state), state.languages), state.public.prefix),
            lifespan="off",
            loop=LOOP,
            headers=[("server", NAME)],
            access_log=False,  # Paths carry the host key and invites.
            log_level="warning",
            ws=LeanSockets,
            ws_max_size=limits.REQUEST_BYTES,
            ws_ping_interval=PING_SECONDS,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._state, self._lan, self._ready, self._share = state, lan, ready, share

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets
        sys.setswitchinterval(SWITCH_SECONDS)
        allow_many_sockets()
        begun = asyncio.Event()
        self._upkeep = asyncio.create_task(maintain(self._state, begun.set))
        self._relay = asyncio.create_task(relay(self._state))
        with suppress(TimeoutError):
            await asyncio.wait_for(begun.wait(), PROOF_WAIT_SECONDS)
        await super().startup(within_capacity(sockets))
        if self._lan is not None:
            await self._state.network.start(self.config, sockets[0], lan=self._lan)
            address, port = sockets[0].getsockname()[:2]
            if address in TUNNEL_REACHES and not self._state.public.netloc:
                self._state.tunnel.port = port
        gc.set_threshold(COLLECT_EVERY, 10, FULL_COLLECTION_EVERY)
        gc.freeze()  # What is loaded by now stays for good, so no collection need pause to walk it.
        self._ready()
        if self._share is not None:
            await self._state.tunnel.start(self._share)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._upkeep.cancel()
        await self._state.tunnel.stop()
        self._relay.cancel()
        await self._state.network.stop()
        await super().shutdown(sockets)
        self._state.database.dispose()


@renamed_argument("house", "state")
def run_workers(count: int, listener: socket.socket, state: ServerState, ready: Callable[[], None]) -> int:
    """Runs worker processes and gives the exit status. If one dies they all stop, for a service manager to restart."""
    context = multiprocessing.get_context("spawn")
    started = context.Semaphore(0)
    args = (listener, state.database.url.render_as_string(hide_password=False), state.host_key, state.public)
    workers = [context.Process(target=_work, args=(*args, state.languages.data, started)) for _ in range(count)]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        for worker in workers:
            worker.start()
        if all(started.acquire(timeout=120) for _ in workers):
            ready()
            wait([worker.sentinel for worker in workers])
        return 1
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(
    listener: socket.socket, url: str, key: str, public: PublicUrl, data: Path | None, started: Semaphore
) -> None:
    if parent := multiprocessing.parent_process():
        exit_after(parent.join)
    with suppress(KeyboardInterrupt):
        Server(ServerState(connect(url), key, public, Languages(data)), lan=None, ready=started.release).run([listener])
