"""Random play plants secrets in a served table, and all that a player can receive is searched for them."""

import json
import os
import re

import pytest

from highdie import catalog
from highdie.engine.state import GM_SEAT
from highdie.store.database import connect, sqlite_url
from highdie.store.seats import Seats
from highdie.store.tables import Tables
from tests.generated.session import GIVEN, PLAYERS, Session
from tests.generated.steps import SECRET, Steps
from tests.reader import Reader
from tests.serving import HOST_KEY, Client

MARKUP = "<x-planted>"
TURNS = 120
SEEDS = range(int(os.environ.get("HIGHDIE_LEAK_HUNTS", "1")))


class ServedSession(Session):
    """Writes its moves straight into the server's database, as another server process would."""

    def __init__(self, game, seed, server, database):
        characters = {id: sheet | {"name": MARKUP + id} for id, sheet in GIVEN["characters"].items()}
        super().__init__(game, catalog.variants_of(game), seed, GIVEN | {"characters": characters})
        self.tables, seats = Tables(database), Seats(database)
        self.listing = self.tables.create(MARKUP, game, self.ledger.state)
        self.clients = {}
        for seat in (GM_SEAT, *PLAYERS):
            seats.add(self.listing.id, seat._replace(name=MARKUP))
            token = seats.issue_token(self.listing.id, seat.id)
            self.clients[seat.id] = Client(server, self.listing.id, seat.id, token, self.listing.invite)
        self._commit, self.ledger.commit = self.ledger.commit, self.save

    def save(self, turn):
        self.tables.append(self.listing.id, turn)
        self._commit(turn)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", catalog.games())
def test_no_secret_reaches_a_player_and_no_text_becomes_markup(server, game, seed):
    database = connect(sqlite_url(server.folder))
    session = ServedSession(game, seed, server, database)
    for _ in range(TURNS):
        session.turn()
    database.dispose()
    gm, ann = session.clients["gm"], session.clients["ann"]
    gm.move("add_clock", name=f"{SECRET} {MARKUP}", secret=True)
    gm.move("say", text=MARKUP)

    received = {"view": ann.request("GET").text, "log": repr(ann.log())}
    for seat in (GM_SEAT, PLAYERS[0]):
        for name, move in session.ledger.rules.moves.items():
            if move.drafted:
                step = Steps(session.random, session.table, seat).step(name)
                reply = session.clients[seat.id].request("POST", "/drafts", content=json.dumps(step))
                received |= {} if seat.is_gm else {f"draft {name}": reply.text}
    for seq in range(1, gm.view()["seq"] + 1, 7):
        received[f"odds of undoing {seq}"] = ann.request(
            "POST", "/odds", json={"move": "undo", "entry": seq, "of": ["result"]}
        ).text
    for path in ("clocks.hus", "notes.hus.text", "clocks"):
        received[f"near {path}"] = ann.attempt("set", path=path, value=1).text
    with ann.live() as socket:
        received["entries"] = "".join(socket.recv(30) for _ in ann.log())
    with ann.socket(f"/t/{ann.table}/table/live") as socket:
        received["regions"] = socket.recv(30)

    readers = {client: Reader(client) for client in (gm, ann)}
    for reader in readers.values():
        reader.every_page(
            "start", "table", "search?q=ush", *(f"sheet?id={id}" for id in list(ann.view()["characters"])[:2])
        )
        assert {where for where, page in reader.drawn.items() if MARKUP in page} <= reader.downloads
    assert "export/table" in readers[ann].downloads
    assert any(SECRET in page for page in readers[gm].drawn.values())
    secrets = [SECRET, HOST_KEY, gm.token, session.clients["bo"].token, session.listing.invite, session.listing.watch]
    found = re.compile("|".join(f".{{0,80}}{re.escape(each)}" for each in secrets), re.IGNORECASE)
    assert {
        where: hit[0] for where, text in (received | readers[ann].drawn).items() if (hit := found.search(text))
    } == {}
