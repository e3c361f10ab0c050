"""Servers on loopback, and tables of six seats with their pages' sockets open."""

import asyncio
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any, NamedTuple

import httpx
from websockets.asyncio.client import ClientConnection, connect

KEY = "benchmark"
PLAYERS = 5


class Running(NamedTuple):
    port: int
    pid: int


@contextmanager
def running(*args: str) -> Iterator[Running]:
    environment = os.environ | {"HIGHDIE_HOST_KEY": KEY}
    with subprocess.Popen([sys.executable, "-m", *args], stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            port = next(found[1] for line in process.stdout or () if (found := re.search(r"127.0.0.1:(\d+)/", line)))
            yield Running(int(port), process.pid)
        finally:
            process.terminate()


def usual_table(times: int = 1) -> dict[str, Any]:
    sheet = {"playbook": "cutter", "abilities": ["battleborn", "mule"], "load": "normal", "actions": {"prowl": 2}}
    return {
        "phase": "score",
        "characters": {f"c{n}": {"name": f"Scoundrel {n}", **sheet} for n in range(PLAYERS * times)},
        "clocks": {f"k{n}": {"name": f"Clock {n}", "size": 8} for n in range(8 * times)},
        "factions": {f"f{n}": {"name": f"Faction {n}"} for n in range(20 * times)},
    }


def roll(player: int) -> dict[str, Any]:
    return {"move": "action", "character": f"c{player}", "action": "prowl"}


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


class Group:
    """Six sockets, and the request that makes each of them hear something."""

    def __init__(self, http: httpx.AsyncClient, sockets: list[ClientConnection], requests: list[httpx.Request]) -> None:
        self._http, self._sockets, self._requests = http, sockets, cycle(requests)

    async def move(self) -> float:
        """The seconds from sending a move until the last seat has it."""
        start = time.perf_counter()
        sending = asyncio.create_task(self._http.send(next(self._requests)))
        await asyncio.wait_for(asyncio.gather(*(socket.recv() for socket in self._sockets)), 60)
        taken = time.perf_counter() - start
        (await sending).raise_for_status()
        return taken


async def opened(port: int, path: str, token: str = "") -> ClientConnection:
    url = f"ws://127.0.0.1:{port}{path}"
    socket = await connect(url, additional_headers=bearer(token or "none"), proxy=None, max_size=None)
    await socket.recv()
    return socket


async def floor_group(http: httpx.AsyncClient, port: int) -> Group:
    sockets = [await opened(port, "/live") for _ in range(PLAYERS + 1)]
    return Group(http, sockets, [http.build_request("POST", f"http://127.0.0.1:{port}/move", json=roll(0))])


async def seated(http: httpx.AsyncClient, port: int) -> tuple[str, list[str]]:
    """A usual table's id, and its tokens with the GM's last."""
    root = f"http://127.0.0.1:{port}/api/tables"
    table = (await http.post(root, json={"name": "Bench", "given": usual_table()}, headers=bearer(KEY))).json()
    tokens = []
    for n in range(PLAYERS):
        seat = (
            await http.post(f"{root}/{table['id']}/seats", json={"invite": table["invite"], "name": f"P{n}"})
        ).json()
        step = {"move": "assign_character", "character": f"c{n}", "seat": seat["id"]}
        await http.post(f"{root}/{table['id']}/moves", json=step, headers=bearer(table["token"]))
        tokens.append(seat["token"])
    return table["id"], [*tokens, table["token"]]


async def table_group(http: httpx.AsyncClient, port: int) -> Group:
    """Five players with their sheets on phones, and the GM with the table page on a laptop."""
    id, tokens = await seated(http, port)
    pages = ["sheet/live?narrow"] * PLAYERS + ["table/live"]
    sockets = [await opened(port, f"/t/{id}/{page}", token) for page, token in zip(pages, tokens, strict=True)]
    url = f"http://127.0.0.1:{port}/api/tables/{id}/moves"
    rolls = [http.build_request("POST", url, json=roll(n), headers=bearer(tokens[n])) for n in range(PLAYERS)]
    return Group(http, sockets, rolls)
