"""Runs a server with no tables on loopback, for a script to visit."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def serving(*highdie: str | Path, folder: Path) -> Iterator[str]:
    """Starts a `highdie` command in a folder, which also takes its data, and gives the host's link."""
    command = [*highdie, "serve", "--port", "0", "--data", "data"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            link = next((line.strip() for line in server.stdout or () if "/host/" in line), None)
            yield link or sys.exit("The server did not start.")
        finally:
            server.terminate()
            server.communicate()
