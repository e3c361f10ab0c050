"""Installs highdie into .venv, with an extra such as `dev` if one is named. Does nothing if that is done already.

Every launcher runs this, on every system, once it has found Python 3.11 or later.
"""

import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PATIENCE_SECONDS = 60 * 60
COMPLETE = ("3.14", "3.13", "3.12", "3.11")
"""The Pythons for which every dependency has a wheel on 64-bit Windows. starlark-pyo3 has none for a newer one."""
NEEDS_PYTHON = 3
"""The exit status on which the Windows launcher opens Python's download page."""
UNFIT, WITHOUT_SCRIPTS, FIT = range(3)
_ABOUT = "import sys, sysconfig; print(sysconfig.get_platform(), *sys.version_info[:2])"


def install(extra: str) -> None:
    unhide_links()
    # An editable install goes stale only when the project moves or pyproject.toml changes.
    stamp = VENV / f"installed-{extra or 'base'}"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if stamp.is_file() and stamp.read_bytes() == wanted and works("-c", "pass"):
        return
    print(f"Installing highdie into {VENV}. This takes a minute or two, once.", file=sys.stderr)
    # A second double-click waits here for the first. SQLite's lock is the same on every system, and dies with us.
    with closing(sqlite3.connect(ROOT / ".venv.lock", timeout=PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        windows = sys.platform == "win32"
        python = python_for_windows() if windows else [sys.executable]
        if not works("-m", "pip", "--version") or (windows and fitness([str(PYTHON)]) < fitness(python)):
            run(*python, "-m", "venv", "--clear", VENV)
        elif stamp.is_file() and stamp.read_bytes() == wanted:
            return
        target = f".[{extra}]" if extra else "."
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)
        # The link to the source is written as UTF-8, and older Pythons on Windows read it in the system's code page.
        # As a relative path it is ASCII, whatever the folder is called.
        for link in links():
            link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="ascii")
        unhide_links()
        stamp.write_bytes(wanted)


def links() -> list[Path]:
    """The file that tells the environment where highdie's source is."""
    return [link for folder in ("[Ll]ib", "lib/*") for link in VENV.glob(f"{folder}/site-packages/*highdie.pth")]


def unhide_links() -> None:
    """macOS can flag all of `.venv` as hidden at any time, and Python passes over a hidden link."""
    if sys.platform == "darwin":
        for link in links():
            os.chflags(link, link.lstat().st_flags & ~stat.UF_HIDDEN)


def python_for_windows() -> list[str]:
    """The command of the best Python that is installed, which need not be the one that runs this."""
    best = max([[sys.executable], *(["py", f"-{version}"] for version in (*COMPLETE, "3")), ["python"]], key=fitness)
    found = fitness(best)
    if found == UNFIT:
        print("highdie needs a 64-bit Python, and the one on this computer is 32-bit.", file=sys.stderr)
        sys.exit(NEEDS_PYTHON)
    if found == WITHOUT_SCRIPTS:
        print(
            "All but dice scripts will work with this Python. For those too, install Python "
            f'{COMPLETE[0]} with its "Windows installer (64-bit)", delete {VENV} and start again.',
            file=sys.stderr,
        )
    return best


def fitness(python: list[str]) -> int:
    """msgspec has no wheel for 32 bits, and building it takes a compiler."""
    try:
        about = subprocess.run([*python, "-c", _ABOUT], stdin=subprocess.DEVNULL, capture_output=True, check=True)
        platform, major, minor = about.stdout.decode().split()
    except (OSError, ValueError, subprocess.CalledProcessError):
        return UNFIT
    if platform == "win32" or (int(major), int(minor)) < (3, 11):
        return UNFIT
    return FIT if platform == "win-amd64" and f"{major}.{minor}" in COMPLETE else WITHOUT_SCRIPTS


def works(*args: str) -> bool:
    """An environment stops working when the Python that made it is removed."""
    return PYTHON.exists() and subprocess.run([PYTHON, *args], cwd=ROOT, capture_output=True).returncode == 0


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)


if __name__ == "__main__":
    try:
        install("".join(sys.argv[1:2]))
    except subprocess.CalledProcessError:
        sys.exit(
            "highdie could not be installed, for the reason above. If that speaks of a connection, get online and "
            f"start again. If it speaks of building or of versions, install 64-bit Python {COMPLETE[0]}, "
            f"delete {VENV} and start again."
        )
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"highdie cannot be installed in {ROOT}: {error}. Move the folder to one of your own.")
