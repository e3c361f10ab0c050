"""The launchers and their installer, with real environments and a stand-in for pip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="runs the shell's launchers")

# `python -m` looks in the working folder first, so these two run in place of the library's own modules.
VENV = """
import pathlib, shutil, sys
environment = pathlib.Path(sys.argv[-1])
shutil.rmtree(environment, ignore_errors=True)
(environment / "lib" / "site-packages").mkdir(parents=True)
(environment / "bin").mkdir()
(environment / "bin" / "python").symlink_to(sys.executable)
"""
PIP = """
import pathlib, sys
if "install" in sys.argv:
    if pathlib.Path("offline").exists():
        sys.exit("No connection")
    with open("installs", "a") as installs:
        print(sys.argv[-1], file=installs)
    source = pathlib.Path("src").resolve()
    pathlib.Path(".venv/lib/site-packages/_editable_impl_highdie.pth").write_text(str(source), "utf-8")
    program = pathlib.Path(".venv/bin/highdie")
    program.write_text('#!/bin/sh\\nprintf "%s\\\\n" "$PWD" "$@"\\n')
    program.chmod(0o755)
"""


@pytest.fixture
def project(tmp_path):
    """Its `python3` and the shell's own tools are all that is on the path."""
    project, tools = tmp_path / "Jürgen’s games", tmp_path / "bin"
    shutil.copytree(ROOT / "scripts", project / "scripts")
    for name in ("pyproject.toml", "Start on macOS.command"):
        shutil.copy(ROOT / name, project)
    (project / "venv.py").write_text(VENV)
    (project / "pip.py").write_text(PIP)
    tools.mkdir()
    for name in ("sh", "dirname"):
        (tools / name).symlink_to(shutil.which(name))
    (tools / "python3").symlink_to(os.path.realpath(sys.executable))
    return project


def launch(project, *args, launcher="scripts/start"):
    tools = project.parent / "bin"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([project / launcher, *args], cwd=tools, env=os.environ | {"PATH": str(tools)}, **pipes)


def start(project, *args, **options):
    process = launch(project, *args, **options)
    out, err = process.communicate(timeout=60)
    return process.returncode, out, err


def installs(project):
    return (project / "installs").read_text().split()


@pytest.mark.parametrize("launcher", ["scripts/start", "Start on macOS.command"])
def test_start_passes_on_its_arguments_from_the_callers_folder(project, launcher):
    _, out, _ = start(project, "--data", "my tables", launcher=launcher)
    assert out.splitlines() == [str(project.parent / "bin"), "serve", "--open", "--data", "my tables"]


def test_start_installs_again_only_when_the_requirements_change_or_python_has_gone(project):
    for _ in range(2):
        start(project)
    assert installs(project) == ["."]
    (project / "pyproject.toml").write_text("changed")
    start(project)
    assert installs(project) == ["."] * 2
    (project / ".venv" / "bin" / "python").unlink()
    start(project)
    start(project, "dev", launcher="scripts/install")
    assert installs(project) == [".", ".", ".", ".[dev]"]


def test_starts_at_the_same_moment_install_once(project):
    processes = [launch(project) for _ in range(3)]
    assert ["serve" in process.communicate(timeout=60)[0] for process in processes] == [True] * 3
    assert installs(project) == ["."]


def test_the_link_to_the_source_reads_the_same_in_any_code_page(project):
    start(project)
    [link] = project.glob(".venv/lib/site-packages/*.pth")
    assert (link.parent / link.read_text("ascii")).resolve() == project / "src"


def test_an_install_that_failed_says_why_and_is_tried_again(project):
    (project / "offline").touch()
    status, out, err = start(project)
    assert (status, out) == (1, "")
    assert "No connection\nhighdie could not be installed" in err
    (project / "offline").unlink()
    assert start(project)[0] == 0


def test_start_says_when_python_is_too_old(project):
    python = project.parent / "bin" / "python3"
    python.unlink()
    python.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n')
    python.chmod(0o755)
    status, _, err = start(project)
    assert status == 2
    assert "needs Python 3.11 or later, and found Python 3.9.2" in err


def test_the_batch_file_is_what_cmd_can_read_in_any_code_page():
    text = (ROOT / "Start on Windows.bat").read_bytes()
    assert text.isascii()
    assert text.count(b"\n") == text.count(b"\r\n")


def test_start_finds_the_source_although_python_passes_over_the_link_to_it(project):
    """`-S` reads no .pth file, as when macOS has flagged them hidden."""
    start(project)
    (project / "src").mkdir()
    (project / "src" / "highdie.py").write_text("print('found')")
    (project / ".venv" / "bin" / "highdie").write_text("#!/bin/sh\nexec python3 -S -c 'import highdie'\n")
    assert start(project)[:2] == (0, "found\n")
