"""What it costs a server to import a Foundry world with 400 MB of maps, and to refuse a zip bomb."""

import asyncio
import os
import tempfile
import time
import zipfile
from functools import partial
from pathlib import Path

import httpx

from benchmarks.campaign import time_moves
from benchmarks.table import megabytes, report
from benchmarks.table_clients import KEY, Running, bearer, running
from tests.exchange.blades.veterans_in_foundry import WORLD, world

MAPS, MAP_BYTES = 40, 10_000_000


def write_zips(folder: Path) -> tuple[Path, Path]:
    """The bomb is the same world with a log that inflates to 1 GB."""
    whole, bomb = folder / "world.zip", folder / "bomb.zip"
    with zipfile.ZipFile(whole, "w") as honest, zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as hostile:
        for name, data in world().items():
            honest.writestr(name, data)
            hostile.writestr(name, data)
        for number in range(MAPS):
            honest.writestr(f"{WORLD}/maps/{number}.webp", os.urandom(MAP_BYTES))
        with hostile.open(f"{WORLD}/data/actors/000009.log", "w") as log:
            for _ in range(100):
                log.write(bytes(10_000_000))
    return whole, bomb


async def measure(http: httpx.AsyncClient, server: Running, whole: Path, bomb: Path) -> None:
    root = f"http://127.0.0.1:{server.port}"
    table = (await http.post(f"{root}/api/tables", json={"name": "World"}, headers=bearer(KEY))).json()

    async def upload(path: Path, status: int) -> None:
        with path.open("rb") as file:
            url = f"{root}/t/{table['id']}/import"
            reply = await http.post(url, files={"files": file}, headers=bearer(table["token"]))
        assert reply.status_code == status, reply.text

    await time_moves(http, server, "Nothing, as the baseline", partial(asyncio.sleep, 2))
    before = megabytes(server, "VmHWM")
    await time_moves(http, server, f"Importing a world of {MAPS * MAP_BYTES // 10**6} MB", partial(upload, whole, 200))
    start = time.perf_counter()
    await upload(bomb, 422)
    seconds = time.perf_counter() - start
    report("Refusing a zip that inflates to 1 GB", f"{seconds:.2f} s", "1 s", seconds <= 1)
    peak = megabytes(server, "VmHWM")
    report("The server's peak memory", f"{peak:.0f} MB, from {before:.0f} MB", "50 MB more", peak - before <= 50)


async def run(folder: Path) -> None:
    zips = write_zips(folder)
    print("| Beside | Measured | Target | |\n|---|---|---|---|")
    with running("highdie", "serve", "--port", "0", "--data", str(folder)) as server:
        async with httpx.AsyncClient(timeout=300, trust_env=False, limits=httpx.Limits(keepalive_expiry=1)) as http:
            await measure(http, server, *zips)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder)))
