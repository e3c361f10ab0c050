"""In the pseudo-language, no page or dialog shows a plain English letter that a person did not write."""

import html
import re

import pytest

from tests.escapes import FORMATS, HERITAGES, PSEUDO, assert_none_in, demo_table, escapes
from tests.reader import Reader
from tests.serving import HOST_KEY, HTTP, bearer

ROLLS = {"blades": {"action": "wreck"}, "black-light": {"skill": "rigging"}}


def test_the_search_for_escapes_finds_text_labels_and_arguments():
    page = '<p title="Shut">Ŕóļļ risky <input placeholder="Name"></p><p>Ann ŕóļļš</p><p translate="no">http://x</p>'
    assert escapes(page, ["Ann"]) == {"Shut", "Ŕóļļ risky", "Name"}


SETUPS = ("A", "B")


@pytest.mark.parametrize(
    ("game", "variants", "seat"),
    [("blades", [], "gm"), ("blades", ["code-black"], "player"), *(("black-light", [], s) for s in ("gm", "player"))],
    ids=str,
)
def test_nothing_escapes_at_a_demo_table(server, game, variants, seat):
    gm, written = demo_table(server, game)
    if variants:
        gm.move("set", path="variants", value=variants)
    player, character = gm.join("Ann"), next(iter(gm.view()["characters"]))
    player.move("take_character", character=character)
    draft = player.request("POST", "/drafts", json={"move": "action", "character": character, **ROLLS[game]})
    reader = Reader(gm if seat == "gm" else player, PSEUDO)
    reader.every_page("start", "table", "log", "search?q=1")
    reader.dialog("form", {"draft": draft.json()["id"]})
    assert len(reader.drawn) > 20
    for path in (f"/join/{gm.table}/{gm.invite}", f"/lab?table={gm.table}"):
        reader.drawn[path] = HTTP.get(server.url + path, headers=reader.headers).text
    pages = {where: page for where, page in reader.drawn.items() if not str(where).startswith("export/")}
    assert_none_in(pages, {*written, "Ann", *HERITAGES, *FORMATS, *SETUPS})


def test_nothing_escapes_away_from_a_table(own_server):
    headers, pages = PSEUDO | bearer(HOST_KEY) | {"Accept": "text/html"}, {}
    waiting = ["/", "/about", "/keeping", "/lab", "/nowhere", "/tables", "/host/wrong", "/t/none/table", "/seat/spent"]
    for path in waiting:
        pages[path] = HTTP.get(own_server.url + path, headers=headers).text
        if path == "/lab":
            waiting += dict.fromkeys(re.findall(r'href="(/lab\?[^"#]*)', html.unescape(pages[path])))
    paths = (f"result.{name}" for name in ("band", "effect", "highest", "ticks"))
    assert_none_in(pages, [str(own_server.folder / "backups"), *SETUPS, *paths])
