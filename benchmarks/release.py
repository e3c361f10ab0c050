"""The lab's jobs beside those of the release, in seconds of CPU time.

The release is taken from the repository's history. The two take turns, each in processes of its own.
"""

import io
import json
import subprocess
import sys
import tarfile
import time
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "ea14e09"
ROOT = Path(__file__).parents[1]
RUNS, ROUNDS = 12, 20
TRIES, PROCESS_TRIES = 3, 10
COMMANDS = {"odds": ("odds",), "odds resist": ("odds", "resist")}


def against_release(cache: str) -> dict[str, tuple[float, float]]:
    """Gives this tree's and the release's time for each job, or nothing in a copy without the history."""
    from benchmarks.interpreters import Python

    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        return {}
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        _register(Path(folder))
        sides = Python(cache), Python(cache, Path(folder))
        times: dict[str, tuple[list[float], list[float]]] = {}
        for turn in range(PROCESS_TRIES):
            for side, python in enumerate(sides):
                found = {job: python.run("-m", "highdie", *args, "--json")[1] for job, args in COMMANDS.items()}
                found |= {
                    job: python.run("-m", "benchmarks.lab_cold", "highdie", job)[0]["seconds"] for job in "abcdef"
                }
                found |= python.run("-P", __file__)[0] if turn < TRIES else {}
                for job, seconds in found.items():
                    times.setdefault(job, ([], []))[side].append(seconds)
    return {job: (min(ours), min(released)) for job, (ours, released) in times.items()}


def _register(tree: Path) -> None:
    """Puts the release's own list of games ahead of the installed one."""
    project = tomllib.loads((tree / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    games = "".join(f"{id} = {at}\n" for id, at in project["entry-points"]["highdie.games"].items())
    (info := tree / "src" / "highdie-0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: highdie\nVersion: 0\n", encoding="utf-8")
    (info / "entry_points.txt").write_text(f"[highdie.games]\n{games}", encoding="utf-8")


def _run_seconds() -> float:
    """Times a simulated run on the release's own policies."""
    from highdie.games.blades.simulation.players import Players
    from highdie.lab.simulation import Setup
    from highdie.lab.simulation.running import play_runs

    setups = [Setup(players=Players())]
    play_runs(setups, ROUNDS, 1, range(1))
    start = time.process_time()
    for number in range(0, RUNS, 2):
        play_runs(setups, ROUNDS, 1, range(number, number + 2))
    return (time.process_time() - start) / RUNS


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    from benchmarks.lab_engine import engine_costs

    print(json.dumps({"run": _run_seconds(), **engine_costs()}))
