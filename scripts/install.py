"""Installs highdie into .venv, with an extra such as `dev` if one is named. Does nothing if that is done already.

Every launcher runs this, on every system, once it has found Python 3.11 or later.
"""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PATIENCE_SECONDS = 60 * 60


def install(extra: str) -> None:
    # An editable install goes stale only when the project moves or pyproject.toml changes.
    stamp = VENV / f"installed-{extra or 'base'}"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if stamp.is_file() and stamp.read_bytes() == wanted and works("-c", "pass"):
        return
    print(f"Installing highdie into {VENV}. This takes a minute or two, once.", file=sys.stderr)
    # A second double-click waits here for the first. SQLite's lock is the same on every system, and dies with us.
    with closing(sqlite3.connect(ROOT / ".venv.lock", timeout=PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not works("-m", "pip", "--version"):
            run(sys.executable, "-m", "venv", "--clear", VENV)
        elif stamp.is_file() and stamp.read_bytes() == wanted:
            return
        target = f".[{extra}]" if extra else "."
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)
        # The link to the source is written as UTF-8, and older Pythons on Windows read it in the system's code page.
        # As a relative path it is ASCII, whatever the folder is called.
        for link in VENV.glob("**/site-packages/*highdie.pth"):
            link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="ascii")
        stamp.write_bytes(wanted)


def works(*args: str) -> bool:
    """An environment stops working when the Python that made it is removed."""
    return PYTHON.exists() and subprocess.run([PYTHON, *args], cwd=ROOT, capture_output=True).returncode == 0


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)


if __name__ == "__main__":
    try:
        install("".join(sys.argv[1:2]))
    except subprocess.CalledProcessError:
        sys.exit("highdie could not be installed, for the reason above. Installing needs the internet.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"highdie cannot be installed in {ROOT}: {error}. Move the folder to one of your own.")
