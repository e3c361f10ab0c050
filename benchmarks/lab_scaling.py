"""How a simulation gains from a second core, and what it holds in memory."""

import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import Executor
from typing import NamedTuple

from highdie.lab.simulation import Report, Setup, simulate
from highdie.lab.simulation.running import processes

RUNS, SPINS, TRIES = 24, 3_000_000, 3
FEW_RUNS, MANY_RUNS = 400, 2_000


class Scaling(NamedTuple):
    simulation: float
    bare: float
    """Each is the speed-up from one worker to two."""
    runs_a_second: float
    same_numbers: bool


def scaling() -> Scaling:
    """By the clock on the wall. A pool's start is left out, since the runs are few."""
    reports: list[Report] = []

    def campaigns(pool: Executor, workers: int) -> None:
        reports.append(simulate(Setup(), RUNS, 1, executor=pool, workers=workers))

    def bare(pool: Executor, _workers: int) -> None:
        list(pool.map(spin, [SPINS] * 8))

    times: dict[tuple[Callable[..., None], int], list[float]] = {}
    with processes(1) as one, processes(2) as two:
        for pool in (one, two):
            simulate(Setup(), 4, 1, executor=pool)
        for _ in range(TRIES):
            for job in (campaigns, bare):
                for workers, pool in ((1, one), (2, two)):
                    start = time.perf_counter()
                    job(pool, workers)
                    times.setdefault((job, workers), []).append(time.perf_counter() - start)
    best = {key: min(each) for key, each in times.items()}
    return Scaling(
        simulation=best[campaigns, 1] / best[campaigns, 2],
        bare=best[bare, 1] / best[bare, 2],
        runs_a_second=RUNS / best[campaigns, 2],
        same_numbers=all(each == reports[0] for each in reports),
    )


def peak_memory() -> tuple[int, int]:
    """The most bytes that the collecting process held for few runs and for many. A worker holds one batch."""
    setup, peaks = Setup(rounds=1, players={"scoundrels": 1}, gm={"most_rolls": 1}), []
    with processes(2) as pool:
        simulate(setup, FEW_RUNS, 1, executor=pool, workers=2)
        for runs in (FEW_RUNS, MANY_RUNS):
            tracemalloc.start()
            simulate(setup, runs, 1, executor=pool, workers=2)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    return peaks[0], peaks[1]


def spin(times: int) -> int:
    total = 0
    for number in range(times):
        total += number % 7
    return total
