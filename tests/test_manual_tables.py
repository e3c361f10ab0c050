"""The manual's reference pages say what the code says now."""

import re
import runpy
from pathlib import Path

import pytest

from highdie import catalog

ROOT = Path(__file__).parents[1]
PAGES = {file.name: file.read_text(encoding="utf-8") for file in (ROOT / "docs" / "reference").glob("*.md")}


def test_no_page_is_stale(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    made = runpy.run_path(str(ROOT / "scripts" / "manual_tables.py"))["pages"]()
    stale = sorted(name for name in {*made, *PAGES} if made.get(name) != PAGES.get(name))
    assert stale == [], "Run python scripts/manual_tables.py"


@pytest.mark.parametrize("game", catalog.games())
def test_every_parameter_of_every_move_is_listed_under_that_move(game):
    listed = {}
    for name, entry in re.findall(
        r"^### `(\w+)`\n([^#]*)", PAGES["moves.md"] + PAGES[f"moves-{game}.md"], re.MULTILINE
    ):
        listed.setdefault(name, set()).update(re.findall(r"^\| `(\w+)`", entry, re.MULTILINE))
    rules = catalog.rules_for(game, tuple(catalog.variants_of(game)))
    for name, move in rules.moves.items():
        assert set(rules.params_of(move).__struct_encode_fields__) <= listed[name], name
