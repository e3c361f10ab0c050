"""The lab's speed targets, printed as the tables of docs/figures.md. It fails if any two answers differ."""

import os
import platform
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from tempfile import TemporaryDirectory

from benchmarks.interpreters import Python
from benchmarks.lab_best_play import best_play_seconds
from benchmarks.lab_cold import SOLVERS
from benchmarks.lab_engine import engine_costs
from benchmarks.lab_jobs import TITLES
from benchmarks.lab_scaling import FEW_RUNS, MANY_RUNS, peak_memory, scaling
from benchmarks.release import against_release
from highdie.lab.simulation.running import cores

TRIES, PROCESS_TRIES = 5, 10
FREE_CORE = 1.3
"""If a bare loop gains less from a second worker, the machine is too busy to judge a speed-up."""
RELEASED_JOBS = {
    "move": "An action move, with changed fields",
    "logged": "The same, with the whole log entry",
    "dialog": "An action's odds",
    "group": "A group of six's odds",
    "run": "A simulated run",
    **{job: f"Job {job}" for job in "abcdef"},
    "odds": "`highdie odds` as a process",
    "odds resist": "`highdie odds resist`, which loads the game",
}
Row = Sequence[str]


def main() -> None:
    peers = ", ".join(f"{name} {version(name)}" for name in ("icepool", "dyce"))
    print(f"Python {platform.python_version()}, {peers}; {cores()} cores, load {os.getloadavg()[0]:.1f} at the start.")
    with TemporaryDirectory() as cache:
        python = Python(cache)
        costs = {job: _cold(python, job) for job in TITLES}
        rows = ([f"{job}: {TITLES[job]}", *(f"{1000 * each:.2f}" for each in costs[job].values())] for job in costs)
        _print_table(["Job, cold, in ms", *SOLVERS], rows)
        targets = [*_against_peers(costs), *_best_play(), *_engine(), *_simulation(), _whole_process(python)]
        released = against_release(cache)
    if released:
        ours, theirs = released["run"]
        title = "Simulated runs a second on one core, against the release's"
        targets.append(_row(title, f"{theirs / ours:.2f}×", "2× or more", theirs >= 2 * ours))
    _print_table(["Target", "Measured", "Needed", "Result"], targets)
    if released:
        _print_table(["Beside the first release, in ms", "Now", "Release", "Ratio"], _beside_release(released))
    else:
        print("\nThis copy lacks the first release's commit, so nothing was timed against that.")


def _beside_release(times: dict[str, tuple[float, float]]) -> Iterator[Row]:
    for job, title in RELEASED_JOBS.items():
        ours, theirs = times[job]
        yield [title, f"{1000 * ours:.3g}", f"{1000 * theirs:.3g}", f"{ours / theirs:.2f}"]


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


def _simulation() -> Iterator[Row]:
    found = scaling()
    _check(found.same_numbers, "one worker and two differ on one seed")
    share = found.simulation / found.bare
    measured = f"{share:.0%} ({found.simulation:.2f}× against {found.bare:.2f}×; {found.runs_a_second:.0f} runs/s)"
    row = _row("Simulation's speed-up on two cores, against a bare loop's", measured, "85%", share >= 0.85)
    yield row if found.bare >= FREE_CORE else [*row[:-1], "unknown: no second core was free"]
    few, many = peak_memory()
    title = f"Simulation's peak memory, {FEW_RUNS:,} runs and {MANY_RUNS:,}"
    yield _row(title, f"{few / 1000:.0f} kB and {many / 1000:.0f} kB", "under 1.25× as much", many < 1.25 * few)


def _whole_process(python: Python) -> Row:
    commands = (("-m", "benchmarks.lab_icepool_table"), ("-m", "highdie", "odds", "--json"))
    tries = list(zip(*([python.run(*each) for each in commands] for _ in range(PROCESS_TRIES)), strict=True))
    _check(tries[0][0][0] == tries[1][0][0], "`highdie odds` and the icepool script differ")
    peer, own = (min(seconds for _, seconds in each) for each in tries)
    measured = f"{own / peer:.2f}× ({1000 * own:.0f} ms against {1000 * peer:.0f})"
    return _row("`highdie odds` as a process, against an icepool script", measured, "2.5× or less", own <= 2.5 * peer)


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
