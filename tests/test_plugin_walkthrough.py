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


@pytest.mark.parametrize("page", ["variants.md"])
def test_a_number_with_no_words_is_among_the_house_rules(installed, own_server):
    gm = own_server.table(variants=["hard-luck"])
    with httpx.Client(base_url=own_server.url, headers=bearer(gm.token), trust_env=False) as browser:
        settings = browser.get(f"/t/{gm.table}/settings").text
    assert 'name="luck_needed"' in settings


def rewrite(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), encoding="utf-8")


def run(script):
    return subprocess.run([sys.executable, "-Xutf8", "-c", script], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("page", ["modules.md"])
def test_a_misspelling_in_a_modules_pack_is_named(installed, tmp_path):
    pack = tmp_path / "site/carousing/pack/core/carousing.yaml"
    rewrite(pack, "to: favors", "to: favours")
    rewrite(pack, "abilities:", "itms: {flask: {}}\nabilities:\n  sober: {mood: text}")
    ran = run("import highdie; highdie.Table()")
    assert ran.returncode == 0
    assert re.search("abilities.life-of-the-party: .*“favours”.*“favors”", ran.stderr)
    assert re.search("abilities.sober: .*“mood”", ran.stderr)
    assert re.search("itms.flask: .*“items”", ran.stderr)


A_MOVE = '''
from highdie.engine.moves import GM, move
from highdie.games.blades.play import Play

@move(by=GM)
def toast(play: Play) -> None:
    """Raises a glass."""
'''


@pytest.mark.parametrize("page", ["modules.md"])
def test_a_file_that_is_listed_by_name_still_waits_for_its_module(installed, tmp_path):
    (tmp_path / "site/carousing/with_vice.py").write_text(A_MOVE)
    rewrite(tmp_path / "site/carousing/__init__.py", "[__name__]", '[__name__, "carousing.with_vice"]')
    moves = "highdie.Table(given={'without': off}).ledger.rules.moves"
    ran = run(f"import highdie; print(['toast' in {moves} for off in ([], ['vice'])])")
    assert ran.stdout.strip() == "[True, False]", ran.stderr


@pytest.mark.parametrize("page", ["modules.md"])
def test_a_move_among_the_views_is_refused_by_name(installed, tmp_path, request):
    (tmp_path / "site/carousing/views.py").write_text(f"from carousing import FAVORS, carouse\n{A_MOVE}")
    rewrite(tmp_path / "site/carousing/__init__.py", "[__name__]", '[__name__], views=["carousing.views"]')
    server = request.getfixturevalue("own_server")
    gm = server.table()
    with httpx.Client(base_url=server.url, headers=bearer(gm.token), trust_env=False) as browser:
        assert "“carousing.views.toast” is a rule" in browser.get(f"/t/{gm.table}/table").text


@pytest.mark.parametrize("page", ["modules.md"])
def test_a_move_with_no_form_says_which_file_is_missing(installed, tmp_path, request):
    (tmp_path / "site/carousing/toasts.py").write_text(A_MOVE)
    server = request.getfixturevalue("own_server")
    gm = server.table()
    with httpx.Client(base_url=server.url, headers=bearer(gm.token), trust_env=False) as browser:
        refusal = browser.post(f"/t/{gm.table}/dialogs/form", json={"step": {"move": "toast"}}).json()
    assert "“forms/toast.html” is missing" in refusal["detail"]


DOUBTFUL = """
from highdie.engine.announcements import Announcement
from highdie.engine.stand_ins import StandIn
from highdie.engine.tracks import Track

NEWS, OF_A_PACKS_MOVE, INSTEAD = Announcement("payof"), Announcement("toast"), StandIn("action", "fortun")
TRACKS = ["characters.*.favours", "characters.favors", "crews.rep", "crew.rap", "characters.*.favors", "crew.bank"]
A, B, C, D, E, F = (Track(each, "A track") for each in TRACKS)
"""


@pytest.mark.parametrize("page", ["modules.md"])
def test_what_names_nothing_is_warned_of_once_and_still_loads(installed, tmp_path):
    folder = tmp_path / "site/carousing"
    rewrite(folder / "__init__.py", 'Activity("carouse"', 'Activity("carose"')
    rewrite(folder / "__init__.py", "[__name__]", '[__name__, "carousing.with_heet"]')
    (folder / "doubtful.py").write_text(DOUBTFUL)
    (folder / "pack/core/toast.yaml").write_text("moves: {toast: {dice: 1}}")
    for name in ("with_stres.py", "with_heet.py", "with_sailing.py", "pack/core/with_crew_vise.yaml"):
        (folder / name).write_text("abilities: {}")
    ran = run("import highdie; highdie.Table(); highdie.Table(given={'without': ['stress']})")
    expected = [
        "Activity “carose”.*“carouse”",
        "Announcement “payof”.*“payoff”",
        "StandIn.*“fortun”.*“fortune”",
        r"Track “characters.\*.favours”.*“favors”",
        r"Track “characters.favors”.*“characters.\*.favors”",
        "Track “crews.rep”.*“crew”",
        "Track “crew.rap”.*“rep”",
        "“carousing.with_stres”.*“stress”",
        "“carousing.with_heet”.*“heat”",
        "with_crew_vise.yaml”.*“vice”",
    ]
    assert ran.returncode == 0
    assert [each for each in expected if not re.search(each, ran.stderr)] == []
    assert len(ran.stderr.splitlines()) == len(expected)


@pytest.mark.parametrize("page", ["variants.md"])
def test_a_variants_views_and_packs_are_warned_of_and_nothing_of_highdies_own(installed, tmp_path):
    folder = tmp_path / "site/hard_luck"
    rewrite(folder / "__init__.py", "[__name__]", '[__name__], views=["hard_luck.views"]')
    files = {
        "views/__init__.py": "",
        "views/with_stres.py": "",
        "pack/luck/pack.yaml": "{id: luck, name: Luck, version: '1', credit: Us, licence: MIT}",
        "pack/luck/with_heet.yaml": "abilities: {}",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    script = """
from highdie import catalog
from highdie.web.screens.loading import TemplateLoader
for game in catalog.games():
    catalog.rules_for(game)
TemplateLoader((catalog.plugins()["hard-luck"], catalog.game_named("blades")))
"""
    packs, views = run(script).stderr.splitlines()
    assert re.search("with_heet.yaml”.*“heat”", packs)
    assert re.search("“hard_luck.views.with_stres”.*“stress”", views)
