"""A table is played at random, and then every page is drawn for each kind of seat, with all that it opens."""

import html
import json
import re
from contextlib import suppress
from random import Random
from urllib.parse import parse_qsl, urlsplit

from jinja2 import FileSystemBytecodeCache
from litestar.exceptions import NotFoundException

from highdie import HighdieError, Table
from highdie.engine.state import GM_SEAT
from highdie.games.blades.game import BLADES
from highdie.packs.yaml_files import read_yaml
from highdie.web.hosting.room import SPECTATOR
from highdie.web.screens.screen import GoTo
from highdie.web.screens.search import search
from highdie.web.screens.templating import environment
from tests.generated.session import GIVEN
from tests.generated.steps import Steps
from tests.in_process import run_aside
from tests.screens import ANN, Hosted

DEMO = read_yaml(BLADES.folder / "demo.yaml")
SEATS = (GM_SEAT, ANN, SPECTATOR)
CONTROL = re.compile(r'data-(move|draft|open|then)="(\{[^"]*)"')
LINK = re.compile(r'href="(/t/[^"]*)"')
OWN_ROUTES = {"pocket"}
CHOOSERS = ("step", "kind", "tab", "topic")
"""These arguments choose what is drawn. Any other only says whom or what it is about."""


def browse(folder, compiled, turns, variants=(), without=()):
    """Gives all that was drawn. Tables with other modules share their compiled templates in the folder `compiled`."""
    # The demo's sheets have the fields of every module, which a table cannot be given once one is deleted.
    given = DEMO["given"] if without else GIVEN | {"characters": {"ash": {"seat": ANN.id}, "bry": {}}}
    with Hosted(folder, variants=variants, given=given) as hosted:
        hosted.move("set", path="without", value=list(without))
        run_aside(play(hosted, turns))
        return Browsing(hosted, compiled).drawn


async def play(hosted, turns):
    """Plays what the rules still allow of the demo, and then at random."""
    room, random = hosted.room, Random(0)
    table = Table(room.listing.game)
    table.ledger, room.ledger.random = room.ledger, random
    await room.move({"move": "random_scoundrel", "id": "own"}, ANN)
    for step in (*DEMO["steps"], {"move": "random_crew"}):
        with suppress(HighdieError):
            await room.move(step, GM_SEAT)
    for _ in range(turns):
        with suppress(HighdieError):
            await room.move(Steps(random, table, GM_SEAT).step(None) | {"anyway": True}, GM_SEAT)


class Browsing:
    """Follows one of each kind of link and button. `drawn` has the results, by seat and by what was asked for."""

    def __init__(self, hosted, compiled):
        self.hosted, self.rules = hosted, hosted.room.ledger.rules
        self.drawn = {}
        jinja = environment((*reversed(self.rules.extensions), self.rules.game))
        jinja.bytecode_cache, names = FileSystemBytecodeCache(compiled), jinja.list_templates()
        pages = [name[len("pages/") : -len(".html")] for name in names if name.startswith("pages/")]
        for seat in SEATS:
            self.page(seat, "search", {"q": "a"})
            for name in pages:
                with suppress(NotFoundException):  # It needs an id, which a link to it will give.
                    self.page(seat, name, {})

    def page(self, seat, name, query):
        def draw():
            screen = self.hosted.screen(seat, **query)
            try:
                return screen.page(name, found=run_aside(search(screen, query.get("q", ""))))
            except GoTo as elsewhere:
                return f'href="{html.escape(elsewhere.url)}"'

        self.visit(seat, f"pages/{name}", query, draw)

    def link(self, seat, url):
        link = urlsplit(url)
        if len(parts := link.path.split("/")) == 4 and parts[3] not in OWN_ROUTES:
            self.page(seat, parts[3], dict(parse_qsl(link.query)))

    def dialog(self, seat, name, args):
        if name != "invite":  # It asks a running server for its addresses.
            place = f"forms/{args['step']['move']}" if name == "form" and "step" in args else f"dialogs/{name}"
            self.visit(seat, place, args, lambda: self.hosted.screen(seat).dialog(name, args))

    def visit(self, seat, place, args, draw):
        chosen = (
            f"{name}={value}" if name in CHOOSERS and isinstance(value, str) else name for name, value in args.items()
        )
        key = seat.id, place, *sorted(chosen)
        if key in self.drawn:
            return
        try:
            self.drawn[key] = drawn = draw()
            self.follow(seat, drawn)
        except Exception as error:
            error.add_note(f"{seat.id}: {place} {args}")
            raise

    def follow(self, seat, drawn):
        for kind, value in CONTROL.findall(drawn):
            control = json.loads(html.unescape(value))
            step = control.get("args", {}).get("step") if control.get("dialog") == "form" else control
            if step and "move" in step:
                assert step["move"] in self.rules.moves, step
            if kind == "draft":
                self.dialog(seat, "form", {"step": control})
            elif kind == "open":
                self.dialog(seat, control["dialog"], control["args"])
        for url in LINK.findall(drawn):
            self.link(seat, html.unescape(url))
