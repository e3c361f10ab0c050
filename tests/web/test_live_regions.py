"""A page that follows live updates says what a fresh load of it would. HIGHDIE_LIVE_TURNS=300 hunts on every page."""

import asyncio
import os
from random import Random
from types import SimpleNamespace

import pytest

from highdie import HighdieError, Table
from highdie.engine.state import GM_SEAT
from highdie.store.database import connect, sqlite_url
from highdie.web.hosting.access import Seated
from highdie.web.hosting.drawn import Drawn
from highdie.web.hosting.house import House
from highdie.web.hosting.listeners import EVERYTHING
from highdie.web.screens.screen import GoTo, Screen
from tests.generated.session import GIVEN, PLAYERS
from tests.generated.steps import Steps
from tests.generated.test_generated_play import TABLES

HUNT = int(os.environ.get("HIGHDIE_LIVE_TURNS", 0))
ANN = PLAYERS[0]


def regions(house, room, seat, page, changed):
    connection = SimpleNamespace(query_params={"id": "ash"}, app=SimpleNamespace(state=SimpleNamespace(house=house)))
    try:
        return Screen(Seated(room, seat), connection).regions(page, changed)
    except GoTo:
        return None


def afresh(house, room, seat, page):
    kept, room.drawn = room.drawn, Drawn()
    drawn, room.drawn = regions(house, room, seat, page, {EVERYTHING}), kept
    return drawn


async def follow(house, game, variants):
    room = await house.create("Live", game, variants, GIVEN)
    await room.rearrange(lambda: [house.seats.add(room.id, seat) for seat in PLAYERS])
    table, random = Table(game, variants), Random(HUNT)
    table.ledger, room.ledger.random = room.ledger, random
    shown = {(GM_SEAT, "table"): None, (ANN, "sheet"): None}
    if HUNT:
        names = {file.stem for file in room.ledger.rules.game.folder.glob("templates/pages/*.html")} | {"log", "notes"}
        shown = {(seat, page): None for seat in (GM_SEAT, ANN) for page in sorted(names)}
    with room.listeners.one_for(GM_SEAT) as gm, room.listeners.one_for(ANN) as ann:
        while room.ledger.seq < (HUNT or 30):
            step = Steps(random, table, GM_SEAT).step(random.choice([None, None, None, "action", "set", "undo"]))
            try:
                await room.move(step | {"anyway": True}, GM_SEAT)
            except HighdieError:
                continue
            ann.tell([])
            changed = {GM_SEAT: await gm.changes(), ANN: await ann.changes()}
            for (seat, page), before in shown.items():
                now = regions(house, room, seat, page, changed[seat] if before else {EVERYTHING})
                shown[seat, page] = None if now is None else (before or {}) | now
                for id, html in (afresh(house, room, seat, page) or {}).items():
                    assert shown[seat, page][id] == html, f"{seat.id}'s {page}#{id} is stale after {step}"


@pytest.mark.parametrize(("game", "variants"), TABLES, ids=["+".join((game, *on)) for game, on in TABLES])
def test_no_region_goes_stale(game, variants, tmp_path):
    house = House(connect(sqlite_url(tmp_path)), "key")
    asyncio.run(follow(house, game, variants))
    house.database.dispose()
