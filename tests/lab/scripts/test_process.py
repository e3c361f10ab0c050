import re
import subprocess
import sys
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from highdie.lab.scripts import Limits, ScriptError, example, run_script

pytest.importorskip("starlark")
ROOT = Path(__file__).parents[3]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only on Linux")


def test_an_endless_loop_is_stopped_at_its_line():
    with pytest.raises(ScriptError, match="time limit") as raised:
        run_script("x = 0\nfor a in range(1000000000):\n    for b in range(1000000000): x = b", Limits(seconds=0.2))
    assert raised.value.line in (2, 3)


def test_a_long_calculation_outside_the_interpreter_is_killed():
    with pytest.raises(ScriptError, match="time limit"):
        run_script("output(1000d100)", Limits(seconds=0.2))


@linux_only
@pytest.mark.parametrize("script", ["x = [0] * 100000000", "x = [d1000000 for _ in range(50)]"])
def test_running_out_of_memory_is_an_error(script):
    with pytest.raises(ScriptError, match="Its limit is 200 MB"):
        run_script(script, Limits(megabytes=200))


def confined(before, after):
    imports = "import socket, sys\nfrom highdie.lab.scripts.child import Limits, confine\n"
    code = f"{imports}{before}\nnotes = confine(Limits())\n{after}"
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout


@linux_only
def test_the_child_can_open_no_file_or_socket(tmp_path):
    attempts = f"for attempt in (lambda: open({str(tmp_path / 'x')!r}, 'w'), socket.socket):\n"
    attempts += " try: attempt()\n except OSError: print('barred')"
    assert confined("", attempts).split() == ["barred", "barred"]


def test_a_system_with_no_memory_limit_says_so():
    windows = "sys.platform = 'win32'; sys.modules['resource'] = None"
    assert "not its memory" in confined(windows, "print(ascii(notes))")


def test_very_long_fractions_reach_the_caller():
    report = run_script("p = 1.0\nfor _ in range(6):\n    p *= dice_pool(1000, 7).order_stat(1).pmf(1)\noutput(p)")
    assert report.outputs[0].entries[0][1] == Fraction(1, 7**6000)


def test_the_example_agrees_with_brute_force(evaluate, brute):
    resisting = dict(evaluate(example()).outputs[-1].entries)
    assert resisting == brute([6, 6], lambda f: -1 if f == [6, 6] else 6 - max(f))


def test_the_manuals_python_runs(capsys):
    manual = (ROOT / "docs" / "develop" / "lab.md").read_text(encoding="utf-8")
    exec(re.search(r"## Dice scripts.*?```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith(f"{len(example().splitlines()) + 1} 8 ")


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.13", True),
        ("linux", "aarch64", "3.14", False),
        ("darwin", "arm64", "3.14", True),
        ("darwin", "x86_64", "3.12", False),
        ("win32", "AMD64", "3.14", True),
        ("win32", "ARM64", "3.12", False),
        ("freebsd14", "amd64", "3.12", False),
    ],
)
def test_the_interpreter_is_required_only_where_it_has_a_wheel(system, machine, python, has_wheel):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    (marker,) = [need.marker for need in map(Requirement, needs) if need.name == "starlark-pyo3"]
    assert marker.evaluate({"sys_platform": system, "platform_machine": machine, "python_version": python}) is has_wheel
