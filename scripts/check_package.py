"""Installs highdie as a stranger would, and checks that it prints odds and serves every game in every language.

With no arguments it checks a wheel of the working tree on this Python. It needs only the standard library and pip.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from own_server import serving

ROOT = Path(__file__).resolve().parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"
GAMES = ["black-light", "blades"]
LANGUAGES = ["en", *sorted(each.stem for each in (ROOT / "src" / "highdie" / "locale").glob("*.po"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", metavar="PYTHON", nargs="*", default=[sys.executable])
    parser.add_argument("--git", action="store_true", help="also install the last commit, by its git URL")
    args = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory(prefix="highdie ") as scratch:
        sources = {"The wheel": str(build_wheel(Path(scratch)))}
        if args.git:
            sources["The git URL"] = f"git+{ROOT.as_uri()}"
        for python in args.pythons:
            for name, source in sources.items():
                folder = Path(tempfile.mkdtemp(dir=scratch))
                highdie = install(source, python, folder)
                check_odds(highdie, folder)
                check_games(highdie, folder)
                version = output(python, "--version").strip()
                print(f"{name} prints odds and serves every game in {', '.join(LANGUAGES)} on {version}.", flush=True)


def build_wheel(folder: Path) -> Path:
    output(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    source = ROOT / "src"
    files = [each for each in source.glob("highdie/**/[!.]*") if each.is_file() and each.suffix != ".pyc"]
    with zipfile.ZipFile(wheel) as archive:
        missing = {each.relative_to(source).as_posix() for each in files} - set(archive.namelist())
    expect("Files left out of the wheel", sorted(missing), [])
    return wheel


def install(source: str, python: str, folder: Path) -> Path:
    """The environment gets only what the package declares, so a dependency of the tests cannot stand in."""
    environment = folder / "environment"
    output(python, "-m", "venv", "--without-pip", environment)
    output(*PIP, "--python", environment, "install", "--no-compile", source)
    return environment / PROGRAMS / "highdie"


def check_odds(highdie: Path, folder: Path) -> None:
    odds = json.loads(output(highdie, "odds", "action", "2", "--json", cwd=folder))
    expect("Odds of two dice", odds, {"2": {"bad": "1/4", "partial": "4/9", "full": "5/18", "critical": "1/36"}})


def check_games(highdie: Path, folder: Path) -> None:
    """Does what a host's browser would. A reply that is an error raises one."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    with serving(highdie, folder=folder) as link:

        def visit(path: str, form: bytes | None = None) -> str:
            with browser.open(urljoin(link, path), form, timeout=120) as reply:
                page: str = reply.read().decode()
            return page

        home = visit(link)
        offered = re.findall(r'action="/demo/([\w-]+)"', home)
        expect("Demos missing from the home page", sorted(set(GAMES) - set(offered)), [])
        for game in offered:
            page = visit(f"/demo/{game}", b"")
            expect(f"The demo of {game} shows its characters", "/sheet" in page, True)
            assets = re.findall(r'"(/static/[^"#]+\.(css|js))"', page)
            expect("Kinds of file that its page loads", {kind for path, kind in assets if visit(path)}, {"css", "js"})
        games = re.findall(r'name="game" value="([\w-]+)"', home)
        expect("Games missing from the home page", sorted({*GAMES, *standalone_games()} - set(games)), [])
        for game in games:
            visit("/language/en")
            with browser.open(urljoin(link, "/tables"), f"name=Test&game={game}".encode(), timeout=120) as made:
                table = made.url
            check_languages(visit, game, table)


def standalone_games() -> list[str]:
    return [each.parent.name for each in ROOT.glob("src/highdie/games/*/standalone/*/pack.yaml")]


def check_languages(visit: Callable[[str], str], game: str, table: str) -> None:
    """A translation may have gaps, so it is enough that a fifth of the lines of text are not the English ones."""
    lines: dict[str, set[str]] = {}
    for code in LANGUAGES:
        visit(f"/language/{code}")
        pages = visit(urljoin(table, "table")) + visit(urljoin(table, "rules"))
        expect(f"The language of the pages of {game}", re.findall(r'<html lang="([\w-]+)"', pages), [code, code])
        lines[code] = set(re.findall(r">\s*([^<>]*\w \w[^<>]*)<", pages))
        translated = len(lines[code] - lines["en"]) / len(lines[code])
        expect(f"The pages of {game} are translated into {code}", code == "en" or translated > 0.2, True)


def output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"{what}: expected {wanted}, got {found}")


if __name__ == "__main__":
    main()
