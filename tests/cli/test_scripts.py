import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Stands in for Python: it makes a "virtual environment" of copies of itself, and notes each install.
PYTHON = """#!/bin/sh
case "$*" in
    "-m venv --clear "*) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" && cp "${0%/*}/highdie" "$4/bin/" ;;
    "-m pip install "*) echo installed >>installs ;;
esac
"""
OLD_PYTHON = '#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n'


@pytest.fixture
def project(tmp_path):
    project = tmp_path / "my games"
    shutil.copytree(ROOT / "scripts", project / "scripts")
    shutil.copy(ROOT / "pyproject.toml", project)
    return project


def start(project, python, *args):
    """Runs `scripts/start` from another folder, with only the shell's own tools and `python` on the path."""
    tools = project.parent / "bin"
    if not tools.exists():
        tools.mkdir()
        for name in ("sh", "cat", "cp", "dirname", "mkdir"):
            (tools / name).symlink_to(shutil.which(name))
    for name, text in {"python3": python, "highdie": '#!/bin/sh\nprintf "%s\\n" "$PWD" "$@"\n'}.items():
        (tools / name).write_text(text)
        (tools / name).chmod(0o755)
    command = [project / "scripts" / "start", *args]
    return subprocess.run(command, cwd=tools, env=os.environ | {"PATH": str(tools)}, capture_output=True, text=True)


def test_start_passes_on_its_arguments_from_the_callers_folder(project):
    ran = start(project, PYTHON, "--data", "my tables")
    assert ran.stdout.splitlines() == [str(project.parent / "bin"), "serve", "--open", "--data", "my tables"]


def test_start_installs_again_only_when_the_requirements_change(project):
    for _ in range(2):
        start(project, PYTHON)
    assert (project / "installs").read_text().split() == ["installed"]
    (project / "pyproject.toml").write_text("changed")
    start(project, PYTHON)
    assert (project / "installs").read_text().split() == ["installed"] * 2


def test_start_says_when_python_is_too_old(project):
    ran = start(project, OLD_PYTHON)
    assert ran.returncode == 2
    assert "needs Python 3.11 or later, and found Python 3.9.2" in ran.stderr
