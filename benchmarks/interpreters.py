"""Runs a job in a fresh interpreter, and times the whole process."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


class Python:
    """Its interpreters share compiled bytecode, as installed programs have it. `tree` is another copy of highdie."""

    def __init__(self, cache: str, tree: Path | None = None) -> None:
        self._environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        self._environment |= {"PYTHONPATH": str(tree / "src")} if tree else {}
        self._folder = tree or ROOT

    def run(self, *args: str) -> tuple[dict, float]:
        """Gives the JSON that it printed, and the CPU time of the whole process."""
        before = _children_seconds()
        done = subprocess.run(
            [sys.executable, *args], cwd=self._folder, env=self._environment, stdout=subprocess.PIPE, check=True
        )
        return json.loads(done.stdout), _children_seconds() - before


def _children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
