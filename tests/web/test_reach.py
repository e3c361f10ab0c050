"""Every move of every game can be made from its pages, by the GM or by a player.

Each file in evenings/ is a table played through the states in which moves are offered. After a step, `look` names
the pages and dialogs that both seats then draw again, if a link or a button leads to them, and `all` is every page.
They read in the pseudo-language, so a raw id stands out as plain letters.
"""

from pathlib import Path

import pytest

from highdie import Table, catalog
from highdie.add_ons import AddOns
from highdie.openings import openings
from highdie.packs.yaml_files import read_yaml
from tests.escapes import FORMATS, HERITAGES, PSEUDO, assert_none_in, writing_in
from tests.markup import Markup
from tests.reader import Reader
from tests.serving import HTTP

EVENINGS = Path(__file__).with_name("evenings")
GAMES = openings(AddOns())
OTHER_NAMES = {"abandon_scoundrel"}
"""Moves that only the API has, as another name for one that the pages offer."""
SHOW = {"move": "show"}
EVERY_GAME = [
    {"move": "guide", "tour": {"roll": SHOW, "consequence": SHOW, "answers": ["show"], "handout": "letter"}},
    {"move": "add_handout", "id": "letter", "name": "Ŵé", "text": "Ŵé"},
    {"move": "add_handout", "name": "Ŵé"},
    {"move": "show", "handout": "letter", "look": ["table"]},
    {"move": "add_boundary", "text": "Ŵé"},
    {"move": "add_private_note", "by": "player", "name": "Ŵé", "look": ["handouts", "boundaries", "notes"]},
]


class Evening:
    def __init__(self, server, script):
        self.game = script["game"]
        self.gm = server.table(name="Ŵé", game=self.game, variants=script.get("variants", []), given=script["given"])
        self.player = self.gm.join("Áññ")
        self.readers = [Reader(self.gm, PSEUDO), Reader(self.player, PSEUDO)]
        self.screens = {}

    def play(self, move=None, by="gm", look=(), **params):
        if move:
            client = self.gm if by == "gm" else self.player
            reply = client.request("POST", "/moves", PSEUDO, json={"move": move, **params})
            assert reply.is_success, (move, reply.text)
            self.readers[by != "gm"].after(move, reply.json())
        for reader in self.readers:
            reader.forget(*look)
            reader.every_page(only=None if "all" in look else look)
            shown = reader.drawn.keys() - reader.downloads
            self.screens |= {reader.drawn[key]: (reader.client.seat, key) for key in shown}

    def send_files(self):
        """Gives the moves that were made by sending a pack, and a character, where the pages take a file."""
        gm, before = self.readers[0], self.gm.view()["seq"]
        pack = f"{{id: spare, name: Šþáŕé, version: 1.0.0, credit: Ŵé, licence: Ŵé, game: {GAMES[self.game].game}}}"
        for address in sorted(gm.uploads):
            sheet = next(gm.drawn[link] for link in gm.downloads if "sheet=characters." in link)
            body = {"files": {"files": ("a.json", sheet)}} if address.endswith("/import") else {"content": pack}
            reply = HTTP.post(self.gm.served.url + address, headers=gm.headers, **body)
            assert reply.is_success, reply.text
        return {each["move"] for entry in self.gm.log() if entry["seq"] > before for each in (entry, *entry["steps"])}


def moves_to_reach(plugin):
    """A game's are all that it has. A variant's are those that it adds or gives new parameters."""
    if plugin in GAMES:
        return Table(plugin).ledger.rules.moves.keys() - OTHER_NAMES
    variant = catalog.plugins()[plugin]
    added = catalog.rules_for(variant.game, (plugin,)).moves.keys() - catalog.rules_for(variant.game).moves.keys()
    return added | {*variant.params}


def test_only_an_enabled_control_that_makes_a_move_counts():
    page = Markup("""
        <button data-move="a" disabled></button><fieldset disabled><p><button data-move="b"></button></p></fieldset>
        <form data-move="c"><button type="button"></button></form>
        <form data-move="d"><button data-with="e"></button><button data-open="f"></button></form>
    """)
    assert [(act.get("move"), act.get("with")) for act in page.acts if "move" in act] == [("d", "e")]


@pytest.mark.parametrize("plugin", list(catalog.plugins() | GAMES))
def test_every_move_can_be_made_from_the_pages_and_no_screen_shows_an_id(server, plugin):
    script = read_yaml(EVENINGS / f"{plugin}.yaml")
    evening = Evening(server, script)
    for step in script["steps"]:
        evening.play(**step)
    for step in EVERY_GAME:
        evening.play(**step)
    by_upload = evening.send_files()
    evening.play(look=["settings"])
    offered = {move for reader in evening.readers for move in reader.offered}
    assert sorted(moves_to_reach(plugin) - offered - by_upload) == []
    assert evening.screens.get("") is None, "A button opens a dialog that draws nothing."
    view = evening.gm.request("GET", "", PSEUDO).json()
    written = {*writing_in(script), *writing_in(view), *HERITAGES, *FORMATS, *script.get("heritages", ())}
    assert_none_in({(n, *where): text for n, (text, where) in enumerate(evening.screens.items())}, written)
