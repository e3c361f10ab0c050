"""Random play plants secrets in a served table, and all that a player can receive is searched for them."""

import json
import os
import re
from contextlib import suppress
from itertools import product

import pytest

from highdie import HighdieError, catalog
from highdie.engine.data.parsing import fields_of
from highdie.engine.schema import ref_in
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
ADDING = {"clocks": "add_clock", "notes": "add_note", "notebook": "add_to_notebook"}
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


def show_and_take_back(session):
    """Plants a secret in each kind of sheet that can be one, lets the players see it used, and takes it back."""
    rules, random = session.ledger.rules, session.random

    def make(move, **params):
        session.table.step({"move": move, "anyway": True, **params})

    parts = [part for part in rules.collections if "secret" in rules.part_types[part].__struct_fields__]
    for part, way in product(sorted(parts), ("undo", "hide", "remove")):
        id = f"{SECRET}-{part}-{way}"
        path, texts = f"{part}.{id}", {"name", "text", "line"} & set(rules.part_types[part].__struct_fields__)
        make(ADDING[part], id=id, secret=True, **{field: f"{SECRET} {field} {way}" for field in texts})
        make("reveal", subject=id) if part == "notebook" else make("set", path=f"{path}.secret", value=False)
        assert SECRET in json.dumps(session.table.log("ann")[-1])
        if way == "undo":
            make("undo")
            continue
        for name, move in rules.moves.items():
            for field, shape in fields_of(rules.params_of(move)).items():
                if ref_in(shape) == part:
                    step = Steps(random, session.table, PLAYERS[0]).step(name)
                    with suppress(HighdieError):
                        make(**step | {field: id})
        make("set", path=f"{path}.name", value=f"{SECRET} renamed")
        make("set", path=f"{path}.secret", value=True)
        if way == "remove":
            make("remove", path=path)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", catalog.games())
def test_no_secret_reaches_a_player_and_no_text_becomes_markup(server, game, seed):
    database = connect(sqlite_url(server.folder))
    session = ServedSession(game, seed, server, database)
    for _ in range(TURNS):
        session.turn()
    show_and_take_back(session)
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
