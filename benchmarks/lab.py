"""The lab's speed targets, printed as the tables of docs/figures.md. It fails if any two answers differ."""

import json
import os
import platform
import resource
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.lab_best_play import best_play_seconds
from benchmarks.lab_cold import SOLVERS
from benchmarks.lab_engine import engine_costs
from benchmarks.lab_jobs import TITLES
from benchmarks.lab_scaling import FEW_RUNS, MANY_RUNS, peak_memory, scaling
from benchmarks.release import against_release
from highdie.lab.simulation.running import cores

ROOT = Path(__file__).parents[1]
TRIES, PROCESS_TRIES = 5, 10
FREE_CORE = 1.3
"""If a bare loop gains less from a second worker, the machine is too busy to judge a speed-up."""
Row = Sequence[str]


class Python:
    """Starts fresh interpreters that share compiled bytecode, as installed programs have it."""

    def __init__(self, cache: str) -> None:
        self._environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

    def run(self, *args: str) -> tuple[dict, float]:
        """Gives the JSON that it printed, and the CPU time of the whole process."""
        before = _children_seconds()
        done = subprocess.run(
            [sys.executable, *args], cwd=ROOT, env=self._environment, stdout=subprocess.PIPE, check=True
        )
        return json.loads(done.stdout), _children_seconds() - before


def main() -> None:
    peers = ", ".join(f"{name} {version(name)}" for name in ("icepool", "dyce"))
    print(f"Python {platform.python_version()}, {peers}; {cores()} cores, load {os.getloadavg()[0]:.1f} at the start.")
    with TemporaryDirectory() as cache:
        python = Python(cache)
        costs = {job: _cold(python, job) for job in TITLES}
        rows = ([f"{job}: {TITLES[job]}", *(f"{1000 * each:.2f}" for each in costs[job].values())] for job in costs)
        _print_table(["Job, cold, in ms", *SOLVERS], rows)
        targets = [*_against_peers(costs), *_best_play(), *_engine(), *_simulation(), *_whole_process(python)]
    _print_table(["Target", "Measured", "Needed", "Result"], targets)


def _cold(python: Python, job: str) -> dict[str, float]:
    tries = [{name: python.run("-m", "benchmarks.lab_cold", name, job)[0] for name in SOLVERS} for _ in range(TRIES)]
    for name in SOLVERS:
        _check(tries[0][name]["answer"] == tries[0]["highdie"]["answer"], f"{name} and highdie differ on job {job}")
    return {name: min(each[name]["seconds"] for each in tries) for name in SOLVERS}


def _against_peers(costs: dict[str, dict[str, float]]) -> Iterator[Row]:
    for job in "abcf":
        cost = costs[job]
        lead = min(cost["icepool"], cost["dyce"]) / cost["highdie"]
        lag = cost["highdie"] / min(cost["tuned icepool"], cost["tuned dyce"])
        yield _row(f"{job}: speed against the faster peer's ordinary use", f"{lead:.1f}×", "3× or more", lead >= 3)
        yield _row(f"{job}: time against the faster peer's tuned use", f"{lag:.2f}×", "1.25× or less", lag <= 1.25)
    for job in "deg":
        lead, on_dyce = (costs[job][peer] / costs[job]["highdie"] for peer in ("icepool", "dyce"))
        measured = f"{lead:.2f}× ({on_dyce:.2f}× against dyce)"
        yield _row(f"{job}: speed against ordinary icepool", measured, "3× or more", lead >= 3)


def _best_play() -> Iterator[Row]:
    for question, title in (("best-play", "pushing"), ("best-resistance", "resisting")):
        seconds = best_play_seconds(question)
        yield _row(f"Best play at a table, clocks of 12 and 8: {title}", f"{seconds:.2f} s", "under 2 s", seconds < 2)


def _engine() -> Iterator[Row]:
    cost = engine_costs()
    for name, title, most in (("dialog", "An action's odds", 1), ("group", "A group of six's odds", 10)):
        measured = f"{1000 * cost[name]:.2f} ms, or {cost[name] / cost['move']:.0f} moves"
        yield _row(title, measured, f"under {most} ms", 1000 * cost[name] < most)
    rate = 1 / cost["move"]
    measured = f"{rate:,.0f} ({1 / cost['logged']:,.0f} with the whole log entry)"
    yield _row("Action moves a second, with changed fields", measured, "10,000", rate >= 10_000)
    if speeds := against_release("moves"):
        ours, released = speeds
        measured = f"{released / ours:.2f}× ({1e6 / ours:.0f} µs against {1e6 / released:.0f})"
        yield _row("An action move's time, against the release's", measured, "1.1× or less", released <= 1.1 * ours)


def _simulation() -> Iterator[Row]:
    found = scaling()
    _check(found.same_numbers, "one worker and two differ on one seed")
    share = found.simulation / found.bare
    measured = f"{share:.0%} ({found.simulation:.2f}× against {found.bare:.2f}×; {found.runs_a_second:.0f} runs/s)"
    row = _row("Simulation's speed-up on two cores, against a bare loop's", measured, "85%", share >= 0.85)
    yield row if found.bare >= FREE_CORE else [*row[:-1], "unknown: no second core was free"]
    title = "Simulated runs a second on one core, against the release's"
    if speeds := against_release("runs"):
        ours, released = speeds
        measured = f"{ours / released:.2f}× ({ours:.1f} against {released:.1f})"
        yield _row(title, measured, "2× or more", ours >= 2 * released)
    else:
        yield [title, "", "2× or more", "unknown: this copy lacks the release's commit"]
    few, many = peak_memory()
    title = f"Simulation's peak memory, {FEW_RUNS:,} runs and {MANY_RUNS:,}"
    yield _row(title, f"{few / 1000:.0f} kB and {many / 1000:.0f} kB", "under 1.25× as much", many < 1.25 * few)


def _whole_process(python: Python) -> Iterator[Row]:
    odds = ("-m", "highdie", "odds")
    commands = (("-m", "benchmarks.lab_icepool_table"), (*odds, "--json"), (*odds, "action", "--json"))
    tries = list(zip(*([python.run(*each) for each in commands] for _ in range(PROCESS_TRIES)), strict=True))
    _check(all(each[0][0] == tries[0][0][0] for each in tries), "`highdie odds` and the icepool script differ")
    peer, bare, action = (min(seconds for _, seconds in each) for each in tries)

    def measured(own: float) -> str:
        return f"{own / peer:.2f}× ({1000 * own:.0f} ms against {1000 * peer:.0f})"

    title = "`highdie odds` as a process, against an icepool script"
    yield _row(title, measured(bare), "2.5× or less", bare <= 2.5 * peer)
    yield ["`highdie odds action`, which loads the game, likewise", measured(action), "no target", ""]


def _row(target: str, measured: str, needed: str, met: bool) -> Row:
    return [target, measured, needed, "met" if met else "**missed**"]


def _check(equal: bool, problem: str) -> None:
    if not equal:
        sys.exit(f"Wrong answer: {problem}.")


def _print_table(head: Row, rows: Iterable[Row]) -> None:
    lines = [head, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print("", *("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines), sep="\n", flush=True)


def _children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
