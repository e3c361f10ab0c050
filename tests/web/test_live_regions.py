"""A page that follows live updates says what a fresh load of it would. HIGHDIE_LIVE_TURNS=300 hunts for longer."""

import asyncio
import os
from contextlib import suppress
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from highdie import HighdieError, Table, catalog
from highdie.engine.state import GM_SEAT
from highdie.packs.yaml_files import read_yaml
from highdie.web.hosting.html_cache import HtmlCache
from highdie.web.hosting.listeners import EVERYTHING
from highdie.web.screens.regions import Watchlist
from highdie.web.screens.screen import GoTo
from highdie.web.screens.templating import environment
from tests.generated.steps import Steps
from tests.screens import ANN, Hosted
from tests.web.test_reach import EVENINGS

HUNT = int(os.environ.get("HIGHDIE_LIVE_TURNS", 0))
OPEN_AT_ONCE = 100 if HUNT else 6
DOORS = {"start", "character", "guide"}
"""These pages only lead to others."""


class LivePage:
    def __init__(self, hosted, seat, name, query):
        self.hosted, self.seat, self.name, self.query = hosted, seat, name, query
        self.watchlist = Watchlist()
        self.shown = self.draw({EVERYTHING}, self.watchlist)

    def draw(self, changed, watchlist=None):
        return self.hosted.screen(self.seat, **self.query).regions(self.name, changed, watchlist)

    def follow(self, changed):
        """Gives the regions that the update drew."""
        drawn = self.draw(changed, self.watchlist)
        self.shown |= drawn
        return set(drawn)

    def stale(self):
        room = self.hosted.room
        kept, room.drawn = room.drawn, HtmlCache()
        try:
            return [id for id, html in self.draw({EVERYTHING}).items() if self.shown.get(id) != html]
        finally:
            room.drawn = kept


def opened(hosted, seat, name):
    """Opens a page for whichever sheet it will show, or gives None if it leads elsewhere just now."""
    state = hosted.room.ledger.state
    for id in [*reversed(state.characters), *getattr(state, "factions", ())]:
        query = {"id": id}
        for _ in range(2):
            try:
                return LivePage(hosted, seat, name, query)
            except GoTo as elsewhere:
                link = urlsplit(elsewhere.url)
                if not link.path.endswith(f"/{name}"):
                    break
                query = dict(parse_qsl(link.query))
    return None


async def changes(hosted, steps, random):
    """Plays a prepared evening, which reaches every page, and then at random, with drafts."""
    room = hosted.room
    for step in steps:
        step = {name: value for name, value in step.items() if name != "look"}
        seat = ANN if step.pop("by", "gm") == "player" else GM_SEAT
        if step.get("move") == "remove":  # The pages of a sheet that does not stay must see a change too.
            await room.move({"move": "set", "path": f"{step['path']}.name", "value": "Brief"}, GM_SEAT)
            yield "a new name"
        if step:
            await room.move(step, seat)
            yield step
    table, end = Table(room.listing.game), room.ledger.seq + (HUNT or 12)
    table.ledger, room.ledger.random = room.ledger, random
    while room.ledger.seq < end:
        step = Steps(random, table, GM_SEAT).step(random.choice([None, None, None, "action", "set", "undo"]))
        with suppress(HighdieError):
            if room.ledger.rules.move(step["move"]).drafted:
                draft = await room.open_draft(step, GM_SEAT)
                yield step
                step = {"move": draft.move, "draft": draft.id}
            await room.move(step | {"anyway": True}, GM_SEAT)
            yield step


async def pages_followed(hosted, script):
    """Keeps a few pages open at a time, those that have been followed least, and checks each after every change."""
    room, rules = hosted.room, hosted.room.ledger.rules
    names = environment((*reversed(rules.extensions), rules.game)).list_templates()
    names = {name[len("pages/") : -len(".html")] for name in names if name.startswith("pages/")} - DOORS
    followed = {(seat, name): 0 for name in sorted(names) for seat in (GM_SEAT, ANN)}
    pages, turn = [], 0
    with room.listeners.one_for(GM_SEAT) as gm, room.listeners.one_for(ANN) as ann:
        await gm.changes(), await ann.changes()
        async for step in changes(hosted, script["steps"], Random(HUNT)):
            ann.tell([])
            changed = {GM_SEAT: await gm.changes(), ANN: await ann.changes()}
            for page in list(pages):
                try:
                    page.follow(changed[page.seat])
                except GoTo:
                    pages.remove(page)
                    continue
                assert page.stale() == [], f"{page.seat.id}'s {page.name} is stale after {step}"
                followed[page.seat, page.name] += 1
            if turn % 2 == 0:
                pages = []
                for seat, name in sorted(followed, key=followed.get):
                    if len(pages) < OPEN_AT_ONCE or not turn:
                        pages += filter(None, [opened(hosted, seat, name)])
            turn += 1
    return names, {name for (_, name), times in followed.items() if times}


@pytest.mark.parametrize("plugin", catalog.plugins())
def test_no_region_of_any_page_goes_stale(plugin, tmp_path):
    script = read_yaml(EVENINGS / f"{plugin}.yaml")
    with Hosted(tmp_path, script["game"], script.get("variants", []), script["given"]) as hosted:
        names, followed = asyncio.run(pages_followed(hosted, script))
    own = {file.stem for file in catalog.plugins()[plugin].folder.glob("templates/pages/*.html")}
    assert (names if plugin in catalog.games() else own - DOORS) - followed == set()


def test_a_roll_draws_no_more_of_a_teammates_sheet_than_the_news(tmp_path):
    given = {"phase": "score", "characters": {"ash": {"seat": ANN.id}, "bry": {}}}
    with Hosted(tmp_path, given=given) as hosted:
        page = LivePage(hosted, ANN, "sheet", {"narrow": ""})
        assert page.follow(hosted.move("action", character="bry", action="prowl", faces=[6, 6])) <= {"ticker", "dock"}
        assert "vitals" in page.follow(hosted.move("set", path="characters.ash.stress", value=2))
