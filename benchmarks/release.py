"""Moves and simulated runs a second beside those of the release, on the release's own policies, in CPU time.

The release is taken from the repository's history, and each side runs in a process of its own.
"""

import io
import os
import subprocess
import sys
import tarfile
import time
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "ea14e09"
ROOT = Path(__file__).parents[1]
RUNS, ROUNDS, TRIES = 12, 20, 3


def against_release(job: str) -> tuple[float, float] | None:
    """Gives this tree's and the release's `moves` or `runs` a second, or None in a copy without the history."""
    archive = subprocess.run(["git", "archive", RELEASE, "src", "pyproject.toml"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        return None
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        _register(Path(folder))
        environments = dict(os.environ), os.environ | {"PYTHONPATH": f"{folder}/src"}
        tries = [[_timed(job, each) for each in environments] for _ in range(TRIES)]
    ours, released = map(max, zip(*tries, strict=True))
    return ours, released


def _register(tree: Path) -> None:
    """Puts the release's own list of games ahead of the installed one."""
    project = tomllib.loads((tree / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    games = "".join(f"{id} = {at}\n" for id, at in project["entry-points"]["highdie.games"].items())
    (info := tree / "src" / "highdie-0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: highdie\nVersion: 0\n", encoding="utf-8")
    (info / "entry_points.txt").write_text(f"[highdie.games]\n{games}", encoding="utf-8")


def _timed(job: str, environment: dict[str, str]) -> float:
    return float(subprocess.check_output([sys.executable, "-P", __file__, job], env=environment))


def _moves_a_second() -> float:
    sys.path.append(str(ROOT))
    from benchmarks.lab_engine import engine_costs

    return 1 / engine_costs("move")["move"]


def _runs_a_second() -> float:
    from highdie.games.blades.simulation.players import Players
    from highdie.lab.simulation import Setup
    from highdie.lab.simulation.running import play_runs

    setups = [Setup(players=Players())]
    play_runs(setups, ROUNDS, 1, range(1))
    start = time.process_time()
    for number in range(0, RUNS, 2):
        play_runs(setups, ROUNDS, 1, range(number, number + 2))
    return RUNS / (time.process_time() - start)


if __name__ == "__main__":
    print({"moves": _moves_a_second, "runs": _runs_a_second}[sys.argv[1]]())
