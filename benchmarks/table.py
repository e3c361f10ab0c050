"""The live table's speed, beside a floor measured in the same run. HIGHDIE_SOAK_SECONDS=600 is the long soak."""

import asyncio
import gc
import os
import re
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import httpx
import msgspec
from sqlalchemy import insert, update

from benchmarks.table_clients import (
    PLAYERS,
    Running,
    bearer,
    floor_group,
    roll,
    running,
    seated,
    table_group,
    usual_table,
)
from highdie.engine.state import GM_SEAT
from highdie.store import schema
from highdie.store.database import connect, sqlite_url
from highdie.store.entries import RECENT
from highdie.web.hosting.capacity import allow_many_sockets
from highdie.web.hosting.room import Room
from highdie.web.hosting.server_state import ServerState

ROUNDS = 200
HEAVY = "race.progress=24&race.danger=24"
TABLES, MOVES_A_SECOND = 500, 50
SOAK_SECONDS = int(os.environ.get("HIGHDIE_SOAK_SECONDS", "60"))


def report(what: str, figure: str, target: str, met: bool) -> None:
    print(f"| {what} | {figure} | {target} | {'met' if met else 'missed'} |", flush=True)


def p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20)[-1]


async def latency(http: httpx.AsyncClient, floor: Running, server: Running) -> None:
    groups = await floor_group(http, floor.port), await table_group(http, server.port)
    bare, ours = zip(*[[await group.move() for group in groups] for _ in range(ROUNDS)], strict=True)
    ratio, slowest = median(ours) / median(bare), p95(list(ours))
    figure = f"{median(ours) * 1e3:.1f} ms, {ratio:.1f} times the floor's {median(bare) * 1e3:.1f} ms"
    report("A roll reaches six pages, median", figure, "3 times", ratio <= 3)
    report("The same, 95th percentile", f"{slowest * 1e3:.1f} ms", "50 ms", slowest <= 0.05)


async def beside_the_lab(http: httpx.AsyncClient, server: Running) -> None:
    group, url = await table_group(http, server.port), f"http://127.0.0.1:{server.port}/lab?{HEAVY}"
    seconds: list[float] = []
    while len(seconds) < ROUNDS // 2:
        asking = asyncio.create_task(http.get(url))
        while not asking.done():
            seconds.append(await group.move())
        (await asking).raise_for_status()
    report("The same while the lab is busy", f"{p95(seconds) * 1e3:.0f} ms", "100 ms", p95(seconds) <= 0.1)


async def page_weight(http: httpx.AsyncClient, server: Running) -> None:
    id, tokens = await seated(http, server.port)
    waiting, size = [httpx.URL(f"http://127.0.0.1:{server.port}/t/{id}/sheet")], 0
    for url in waiting:
        reply = (await http.get(url, headers=bearer(tokens[0]))).raise_for_status()
        size += reply.num_bytes_downloaded
        linked = re.findall(r'"(/static/[^"]+|\./\w+\.js)"', reply.text)
        waiting += [each for each in dict.fromkeys(map(url.join, linked)) if each not in waiting]
    report("A player's first page, compressed", f"{size / 1e3:.0f} KB in {len(waiting)} files", "100 KB", size < 100e3)


async def aged(server: ServerState, entries: int, times: int = 1) -> Room:
    """A table with 100 real moves, whose log is then lengthened with copies of them."""
    room = await server.create("Bench", "blades", (), usual_table(times))
    made = [await room.move(roll(n % PLAYERS), GM_SEAT) for n in range(100)]
    copies = (msgspec.structs.replace(entry, seq=seq) for seq, entry in zip(range(101, entries + 1), cycle(made)))
    with server.database.begin() as connection:
        while some := list(islice(copies, 5_000)):
            rows = [{"table_id": room.id, "seq": each.seq, "data": msgspec.json.encode(each)} for each in some]
            connection.execute(insert(schema.entries), rows)
        connection.execute(update(schema.tables).where(schema.tables.c.id == room.id).values(seq=entries))
    return await server.room(room.id)


async def growth(folder: Path) -> None:
    server = ServerState(connect(sqlite_url(folder)), "key")
    rooms = [await aged(server, 100), await aged(server, 100_000), await aged(server, 100, times=10)]
    moves: list[list[float]] = [[] for _ in rooms]
    opens: list[list[float]] = [[] for _ in rooms]
    for n in range(ROUNDS):
        for room, moved, opened in zip(rooms, moves, opens, strict=True):
            start = time.perf_counter()
            await room.move(roll(n % PLAYERS), GM_SEAT, key=str(n))
            moved.append(time.perf_counter() - start)
            server.close_rooms()
            start = time.perf_counter()
            await server.room(room.id)
            opened.append(time.perf_counter() - start)
    for what, times, which, target in (
        ("A move with 100,000 log entries, against 100", moves, 1, 1.3),
        ("Opening that table", opens, 1, 1.3),
        ("A move with ten times the sheets", moves, 2, 2),
    ):
        ratio = median(times[which]) / median(times[0])
        report(what, f"{ratio:.2f} times {median(times[0]) * 1e3:.1f} ms", f"{target} times", ratio <= target)


def megabytes(server: Running, figure: str = "VmRSS") -> float:
    status = Path(f"/proc/{server.pid}/status").read_text(encoding="utf-8")
    return int(re.findall(rf"{figure}:\s*(\d+)", status)[0]) / 1e3


async def soak(http: httpx.AsyncClient, server: Running) -> None:
    groups = [await table_group(http, server.port) for _ in range(TABLES)]
    for _ in range(RECENT):  # A table keeps this many moves in memory, so it has its full size only after them.
        for pair in zip(groups[::2], groups[1::2], strict=True):
            await asyncio.gather(*(group.move() for group in pair))
    gc.freeze()  # A pause to walk the clients' own 3,000 sockets would be counted against the server.
    count, start, moves, memory = SOAK_SECONDS * MOVES_A_SECOND, time.perf_counter(), [], []
    for n, group in enumerate(islice(cycle(groups), count)):
        await asyncio.sleep(start + n / MOVES_A_SECOND - time.perf_counter())
        if n >= TABLES:
            await moves[n - TABLES]
        moves.append(asyncio.create_task(group.move()))
        if n in (count // 2, count - 1):
            memory.append(megabytes(server))
    slowest = p95(list(await asyncio.gather(*moves)))
    load = f"{TABLES} tables of six pages, {MOVES_A_SECOND} moves a second for {SOAK_SECONDS} s"
    report(f"{load}, 95th percentile", f"{slowest * 1e3:.0f} ms", "100 ms", slowest <= 0.1)
    figure = f"{memory[0]:.0f} MB halfway, {memory[1]:.0f} MB at the end"
    report("The server's memory", figure, "500 MB, and within 2% of halfway", memory[1] <= min(500, memory[0] * 1.02))


async def run(folder: Path) -> None:
    print("| What | Measured | Target | |\n|---|---|---|---|")
    with (
        running("benchmarks.floor", str(folder / "floor.sqlite3")) as floor,
        running("highdie", "serve", "--port", "0", "--data", str(folder / "served")) as server,
    ):
        # The server closes a connection that is idle for 5 s, so the client must let go of it well before.
        async with httpx.AsyncClient(timeout=60, trust_env=False, limits=httpx.Limits(keepalive_expiry=1)) as http:
            await latency(http, floor, server)
            await beside_the_lab(http, server)
            await page_weight(http, server)
            await growth(folder)
            if SOAK_SECONDS:
                await soak(http, server)


def main() -> None:
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder)))
