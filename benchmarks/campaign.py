"""How long another table's move takes while a campaign of ten times the usual size is read, exported or imported."""

import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path

import httpx
import msgspec

from benchmarks.table import megabytes, p95, report
from benchmarks.table_clients import KEY, Running, bearer, opened, roll, running, table_group, usual_table
from highdie import Table
from highdie.engine.history.log import Entry
from highdie.engine.state import GM_SEAT, Seat
from highdie.store.database import connect, sqlite_url
from highdie.store.seats import Seats
from highdie.store.tables import Tables

CHARACTERS, FACTIONS, CLOCKS, ENTRIES = 60, 300, 1_500, 30_000
MOVES = 40
"""At least this many of the other table's moves are timed beside each job, which is repeated until they are."""
PLAYER = Seat("ann", "Ann")
PAGES = ("table", "sheet?id=c0", "crew", "factions", "faction?id=f0", "notebook", "notes", "journal", "recap", "files")

Job = Callable[[], Awaitable[object]]


def big_campaign(folder: Path) -> tuple[str, str, str]:
    """Stores it, and gives its id with the GM's token and a player's. Its log repeats 300 real moves."""
    sheet = usual_table()["characters"]["c0"]
    goals = {f"k{n}": {"name": f"Goal {n}", "faction": f"f{n % FACTIONS}", "secret": n % 5 == 4} for n in range(CLOCKS)}
    given = {
        "phase": "score",
        "crew": {"name": "The Moths", "crew_type": "shadows"},
        "characters": {f"c{n}": sheet | {"name": f"Scoundrel {n}"} for n in range(CHARACTERS)},
        "factions": {f"f{n}": {"name": f"Faction {n}"} for n in range(FACTIONS)},
        "clocks": {id: goal | {"size": 8, "aside": n >= 80} for n, (id, goal) in enumerate(goals.items())},
    }
    table = Table(given=given, seed=1)
    table.play("tick", clock="k0")
    table.play("start_night")  # One night lasts the whole log, which is the most that a recap can be asked.
    for n in range(100):
        table.step(roll(n % CHARACTERS))
        table.play("tick", clock=f"k{n + 2}")
        table.play("say", text=f"Something happens in the canals, for the {n}th time")
    made = list(table.ledger.log())[::-1]

    def log() -> Iterator[Entry]:
        yield from made[:2]
        for seq, entry in zip(range(3, ENTRIES + 1), cycle(made[2:])):
            yield msgspec.structs.replace(entry, seq=seq)

    database = connect(sqlite_url(folder))
    id = Tables(database).create("Big", "blades", table.ledger.state, log(), [GM_SEAT, PLAYER]).id
    gm, player = (Seats(database).issue_token(id, seat.id) for seat in (GM_SEAT, PLAYER))
    database.dispose()
    return id, gm, player


async def time_moves(http: httpx.AsyncClient, server: Running, what: str, job: Job) -> None:
    """The other table is a new one each time, since nobody answers its prompts and they would pile up."""
    other = await table_group(http, server.port)
    moves: list[float] = []
    start, runs = time.perf_counter(), 0
    while len(moves) < MOVES:
        working, runs = asyncio.ensure_future(job()), runs + 1
        while not working.done():
            moves.append(await other.move())
        await working
    figure = f"{p95(moves) * 1e3:.0f} ms, beside {(time.perf_counter() - start) / runs:.2f} s of it"
    report(what, figure, "100 ms", p95(moves) <= 0.1)


async def measure(http: httpx.AsyncClient, server: Running, campaign: tuple[str, str, str], export: Path) -> None:
    id, gm, player = campaign
    root, beside = f"http://127.0.0.1:{server.port}", partial(time_moves, http, server)

    async def fetch(path: str, token: str = gm) -> None:
        async with http.stream("GET", root + path, headers=bearer(token)) as reply:
            async for _ in reply.raise_for_status().aiter_raw():
                pass

    async def move(**step: object) -> None:
        (await http.post(f"{root}/api/tables/{id}/moves", json=step, headers=bearer(gm))).raise_for_status()

    async def save() -> None:
        async with http.stream("GET", f"{root}/t/{id}/export/table", headers=bearer(gm)) as reply:
            with export.open("wb") as file:
                async for piece in reply.raise_for_status().aiter_bytes():
                    file.write(piece)

    async def upload() -> None:
        with export.open("rb") as file:
            reply = await http.post(f"{root}/tables/import", files={"file": file}, headers=bearer(KEY))
        assert reply.is_redirect, reply.text

    async def six_journals() -> None:
        await asyncio.gather(*(fetch(f"/t/{id}/export/markdown", player) for _ in range(6)))

    async def undo_and_redo() -> None:
        await move(move="undo", entry=1)
        newest = (await http.get(f"{root}/api/tables/{id}", headers=bearer(gm))).json()["seq"]
        await move(move="undo", entry=newest)

    await beside("Nothing, as the baseline", partial(asyncio.sleep, 2))
    await move(move="end_night")
    for page in (*PAGES, "log?before=100", "search?q=nowhere"):
        await beside(f"The page `{page}`", partial(fetch, f"/t/{id}/{page}"))
    await beside("The API's view", partial(fetch, f"/api/tables/{id}"))
    await beside("Undoing the oldest tick", undo_and_redo)
    await beside("The whole export", save)
    await beside("A player's whole export", partial(fetch, f"/t/{id}/export/table", player))
    await beside("Six journals at once", six_journals)
    await beside(f"Importing it, {export.stat().st_size / 1e6:.0f} MB", upload)

    pages = [await opened(server.port, f"/t/{id}/{page}", gm) for page in ("factions/live", "log/live?before=100")]
    sizes, ticks = [], cycle((1, -1))

    async def tick() -> None:
        await move(move="tick", clock="k100", by=next(ticks))
        sizes.append(sum([len(await page.recv()) for page in pages]))

    await beside("A goal's tick, with Factions and an old page of the log open", tick)
    report("What that tick sends", f"{max(sizes) / 1e3:.1f} KB", "20 KB", max(sizes) <= 20e3)
    peak = megabytes(server, "VmHWM")
    report("The server's peak memory", f"{peak:.0f} MB", "400 MB", peak <= 400)


async def run(folder: Path) -> None:
    campaign = big_campaign(folder)
    print("| Beside | Measured | Target | |\n|---|---|---|---|")
    with running("highdie", "serve", "--port", "0", "--data", str(folder)) as server:
        async with httpx.AsyncClient(timeout=300, trust_env=False, limits=httpx.Limits(keepalive_expiry=1)) as http:
            await measure(http, server, campaign, folder / "export.json")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder)))
