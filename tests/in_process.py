"""A server in the test's own process, for the tests that look or reach inside it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from highdie.store.database import connect, sqlite_url
from highdie.web.hosting import network
from highdie.web.hosting.server_state import ServerState
from highdie.web.server import Server
from tests.serving import HOST_KEY

LAN = "127.0.0.2"
"""The "local network" is a second loopback address."""


class Running(NamedTuple):
    server: Server
    state: ServerState


def serving(folder, visit, url=None):
    """Runs a server in this process for as long as `visit(port, running)` takes."""
    state = ServerState(connect(url or sqlite_url(folder)), HOST_KEY)
    state.network.find_addresses = lambda: [LAN]
    listener = network.listen("127.0.0.1", 0)

    async def run():
        ready = asyncio.Event()
        server = Server(state, lan=False, ready=ready.set)
        task = asyncio.create_task(server.serve([listener]))
        await ready.wait()
        try:
            await asyncio.to_thread(visit, listener.getsockname()[1], Running(server, state))
        finally:
            server.should_exit = True
            await task

    run_aside(run())


def run_aside(work):
    """Runs a coroutine in a thread of its own, since Playwright keeps an event loop running in the main one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, work).result()
