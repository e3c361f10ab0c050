"""The plug-ins of the manual's tutorials are written out as printed, found by entry point, played and served."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import pytest

from tests.serving import bearer

DOCS = Path(__file__).parents[1] / "docs"


@pytest.fixture
def installed(page, tmp_path, monkeypatch):
    """Leaves what an installer would: the files on the path, and the metadata that names the entry point."""
    root, printed = tmp_path / "site", (DOCS / "develop" / page).read_text(encoding="utf-8")
    for folder in re.findall(r"\]\(\.\./(examples/[\w-]+)\)", printed):
        shutil.copytree(DOCS / folder, root)
    for name, text in re.findall(r"^`([\w/.]+)`\n\n```\w+\n(.*?)```", printed, re.DOTALL | re.MULTILINE):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    project = tomllib.loads((root / "pyproject.toml").read_text())["project"]
    ((group, points),) = project["entry-points"].items()
    info = root / f"{project['name']}-{project['version']}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text(f"[{group}]\n" + "".join(f"{key} = {to}\n" for key, to in points.items()))
    monkeypatch.setenv("PYTHONPATH", str(root), prepend=os.pathsep)
    return printed


@pytest.mark.parametrize("page", ["games.md", "variants.md", "modules.md"])
def test_the_library_plays_it_and_gives_its_odds(installed, tmp_path):
    (session,) = re.findall(r"```pycon\n(.*?)```", installed, re.DOTALL)
    (tmp_path / "session.txt").write_text(session, encoding="utf-8")
    ran = subprocess.run([sys.executable, "-m", "doctest", tmp_path / "session.txt"], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_the_games_page_quotes_the_example_as_it_is():
    (quoted,) = re.findall(r"```python\n(.*?)```", (DOCS / "develop" / "games.md").read_text("utf-8"), re.DOTALL)
    assert quoted in (DOCS / "examples" / "lantern" / "lantern" / "rules.py").read_text("utf-8")


@pytest.mark.parametrize("page", ["games.md"])
def test_the_server_draws_its_page_and_its_form(installed, own_server):
    wren = own_server.table(game="lantern").join("Wren")
    step = {"move": "venture", "character": wren.move("add_character", name="Wren")["id"], "burn": 3}
    wren.move(**step, faces=[1, 1, 4])
    with httpx.Client(base_url=own_server.url, headers=bearer(wren.token), trust_env=False) as browser:
        page = browser.get(f"/t/{wren.table}", follow_redirects=True).text
        form = browser.post(f"/t/{wren.table}/dialogs/form", json={"step": step}).text
    assert "Wren, at depth 1" in page and "Oil: 3 of 6" in page and "Ask the Keeper" in page
    assert "87.5% to go deeper" in form


@pytest.mark.parametrize("page", ["variants.md"])
def test_the_variant_shows_on_the_sheet(installed, own_server):
    gm = own_server.table(variants=["hard-luck"], given={"characters": {"ash": {"luck": 1}}})
    with httpx.Client(base_url=own_server.url, headers=bearer(gm.token), trust_env=False) as browser:
        assert "Luck: 1 of 2" in browser.get(f"/t/{gm.table}/sheet?id=ash", follow_redirects=True).text


@pytest.mark.parametrize("page", ["modules.md"])
def test_the_modules_activity_has_a_tile_and_a_form(installed, own_server):
    gm = own_server.table(given={"characters": {"ash": {"actions": {"consort": 1}}}})
    gm.move("begin_downtime")
    step = {"move": "carouse", "character": "ash", "action": "consort"}
    with httpx.Client(base_url=own_server.url, headers=bearer(gm.token), trust_env=False) as browser:
        menu = browser.post(f"/t/{gm.table}/dialogs/activities", json={"id": "ash"}).text
        form = browser.post(f"/t/{gm.table}/dialogs/form", json={"step": step}).text
    assert "favors in hand: 0" in menu
    assert "Carouse" in form and 'name="action"' in form and "A friend helps" in form
