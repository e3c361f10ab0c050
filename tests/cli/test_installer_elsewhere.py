"""The installer's care for Windows and macOS. Neither runs here, so their Pythons and file flags are stand-ins."""

import importlib.util
import re
import stat
import subprocess
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def installer(tmp_path):
    spec = importlib.util.spec_from_file_location("install", ROOT / "scripts" / "install.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    (tmp_path / "pyproject.toml").touch()
    module.ROOT, module.VENV, module.PYTHON = tmp_path, tmp_path / ".venv", tmp_path / ".venv" / "python"
    module.VENV.mkdir()
    return module


def on_windows(installer, pythons):
    """`pythons` has what each command says of itself. Gives the commands that then make an environment."""
    made = []

    def run(command, **_):
        command = [str(each).replace(str(installer.PYTHON), "venv's") for each in command]
        if command[-2] == "-c":
            if (about := pythons.get(" ".join(command[:-2]))) is None:
                raise FileNotFoundError
            return SimpleNamespace(stdout=f"{about}\r\n".encode())
        if "venv" in command:
            made.append(" ".join(command[: command.index("-m")]))
        return SimpleNamespace(returncode=0)

    installer.sys = SimpleNamespace(platform="win32", executable="first", stderr=None, exit=installer.sys.exit)
    installer.subprocess = SimpleNamespace(**vars(subprocess) | {"run": run})
    return made


@pytest.mark.parametrize(
    ("pythons", "chosen", "warned"),
    [
        ({"first": "win-amd64 3 12", "py -3.14": "win-amd64 3 14"}, "first", False),
        ({"first": "win-amd64 3 15", "py -3.13": "win-amd64 3 13"}, "py -3.13", False),
        ({"first": "win32 3 14", "py -3.14": "win32 3 14", "python": "win-amd64 3 11"}, "python", False),
        ({"first": "win32 3 14", "py -3": "win-amd64 3 15", "python": "win-amd64 3 9"}, "py -3", True),
        ({"first": "win-arm64 3 14"}, "first", True),
    ],
)
def test_windows_gets_the_python_that_has_every_wheel(installer, capsys, pythons, chosen, warned):
    made = on_windows(installer, pythons)
    installer.install("")
    assert (made, "dice scripts" in capsys.readouterr().out) == ([chosen], warned)


def test_a_32_bit_python_is_named_as_the_cause_and_leads_to_the_download_page(installer, capsys):
    made = on_windows(installer, {"first": "win32 3 13"})
    with pytest.raises(SystemExit) as ended:
        installer.install("")
    assert (made, "32-bit" in capsys.readouterr().out) == ([], True)
    batch = (ROOT / "Start on Windows.bat").read_text()
    assert f"if %errorlevel% equ {ended.value.code} goto no_python" in batch
    assert f"Under Python {installer.COMPLETE[0]}," in batch


def test_an_environment_left_by_a_32_bit_python_is_made_again(installer):
    installer.PYTHON.touch()
    made = on_windows(installer, {"first": "win-amd64 3 14", "venv's": "win32 3 14"})
    installer.install("")
    assert made == ["first"]


def test_the_recommended_python_is_the_newest_that_gets_dice_scripts(installer):
    needs = " ".join(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    too_new = int(re.search(r"'AMD64' and python_version < '3\.(\d+)'", needs)[1])
    assert tuple(f"3.{minor}" for minor in range(too_new - 1, 10, -1)) == installer.COMPLETE


def test_a_link_that_macos_hid_after_the_install_is_shown_again(installer, monkeypatch):
    link = installer.VENV / "lib" / "python3.13" / "site-packages" / "_editable_impl_highdie.pth"
    link.parent.mkdir(parents=True)
    link.touch()
    installer.works, installer.run = lambda *_: True, lambda *_: None
    installer.install("")
    flags = {link: stat.UF_HIDDEN | stat.UF_NODUMP}
    installer.sys, installer.os = SimpleNamespace(platform="darwin"), SimpleNamespace(**vars(installer.os))
    installer.os.chflags = flags.__setitem__
    with monkeypatch.context() as patched:
        patched.setattr(Path, "lstat", lambda path: SimpleNamespace(st_flags=flags[path]))
        installer.install("")
    assert flags == {link: stat.UF_NODUMP}
