"""The pocket sheet is one file that shows a seat's sheets, and holds no secret."""

import re

import pytest

from highdie import catalog
from highdie.packs.yaml_files import read_yaml
from tests.serving import HTTP, bearer


def demo_table(served, game):
    """Gives the GM of a game's demo table, and a player who holds its first character."""
    demo = read_yaml(catalog.game_named(game).folder / "demo.yaml")
    gm = served.table(game=game, name="Friday", variants=demo.get("variants", []), given=demo.get("given"))
    for step in demo["steps"]:
        gm.move(**step)
    ann, character = gm.join("Ann"), next(iter(gm.view()["characters"]))
    gm.move("assign_character", character=character, seat=ann.seat)
    return gm, ann, character


@pytest.mark.parametrize("game", catalog.games())
def test_the_file_stands_alone_and_holds_no_secret_even_for_the_gm(server, game):
    gm, ann, character = demo_table(server, game)
    gm.move("add_note", name="Debts", text="</style><script>alert(1)</script>")
    gm.move("add_note", name="OCELOT", text="OCELOT", secret=True)
    gm.move("add_clock", name="OCELOT", secret=True)
    view = gm.view()
    for seat, sheets in ((ann, [character]), (gm, list(view["characters"]))):
        reply = HTTP.get(f"{server.url}/t/{gm.table}/pocket", headers=bearer(seat.token))
        assert reply.headers["content-disposition"].startswith("attachment")
        html = reply.text
        assert re.findall(r'id="sheet-([\w-]+)"', html) == sheets
        assert "&lt;script&gt;alert(1)" in html and 'id="rule-stress"' in html and "read-only copy from 20" in html
        assert ('id="shared-crew"' in html) == ("crew" in view)
        assert not [each for each in ("OCELOT", seat.token, gm.invite, view["watch"], gm.table) if each in html]
        assert not re.findall(r'<script|<form| (?:src|action)=|href="(?!#|data:)|url\((?!#)|@import', html)
        assert not re.findall(r"<(?:button|input|select|textarea)(?![^>]* disabled)", html)


def test_the_file_holds_the_handouts_that_were_shown(server):
    gm = server.table()
    ann = gm.join("Ann")
    gm.move("add_handout", id="letter", name="A letter", text="Come alone. " * 40 + "[Burn it](https://example.org).")
    gm.move("add_handout", name="OCELOT", text="OCELOT")
    gm.move("show", sheet="handouts.letter")
    for seat in (ann, gm):
        html = HTTP.get(f"{server.url}/t/{gm.table}/pocket", headers=bearer(seat.token)).text
        assert "A letter" in html and "Burn it" in html
        assert "OCELOT" not in html and 'href="https' not in html
