"""Random play plants secrets in a served table, and all that a player can receive is searched for them."""

import json
import os
import re
from contextlib import suppress
from itertools import product

import pytest

from highdie import HighdieError, catalog
from highdie.add_ons import AddOns
from highdie.engine.data.parsing import fields_of
from highdie.engine.schema import ref_in
from highdie.engine.state import GM_SEAT
from highdie.openings import openings
from highdie.store.database import connect, sqlite_url
from highdie.store.seats import Seats
from highdie.store.tables import Tables
from tests.generated.session import GIVEN, PLAYERS, Session
from tests.generated.steps import PRIVATE, SECRET, Steps
from tests.pictures import image, sees, upload
from tests.reader import Reader
from tests.serving import HOST_KEY, Client

MARKUP = "<x-planted>"
PLAYERS_OWN = "murmur"
"""This is in what Ann and Bo whisper, and in Ann's private note."""
PROGRESS = r'(11|17)( of |/)23|"size": ?23, ?"filled": ?(11|17)|11 → 17|"old": ?11, ?"new": ?17'
TURNS = 120
GAMES = openings(AddOns())
ADDING = {
    "sheets": "add_sheet",
    "clocks": "add_clock",
    "notes": "add_note",
    "handouts": "add_handout",
    "notebook": "add_to_notebook",
}
SEEDS = range(int(os.environ.get("HIGHDIE_LEAK_HUNTS", "1")))


class ServedSession(Session):
    """Writes its moves straight into the server's database, as another server process would."""

    def __init__(self, game, seed, server, database):
        characters = {id: sheet | {"name": MARKUP + id} for id, sheet in GIVEN["characters"].items()}
        variants = catalog.variants_of(game) if game in catalog.games() else ()
        super().__init__(game, variants, seed, GIVEN | {"characters": characters})
        self.tables, seats = Tables(database), Seats(database)
        self.listing = self.tables.create(MARKUP, GAMES[game].game, self.ledger.state)
        self.clients = {}
        for seat in (GM_SEAT, *PLAYERS):
            seats.add(self.listing.id, seat._replace(name=MARKUP))
            token = seats.issue_token(self.listing.id, seat.id)
            self.clients[seat.id] = Client(server, self.listing.id, seat.id, token, self.listing.invite)
        self._commit, self.ledger.commit = self.ledger.commit, self.save

    def save(self, turn):
        # Random play names pictures that nobody has uploaded.
        self.tables.append(self.listing.id, turn._replace(pictures=frozenset()))
        self._commit(turn)


def show_and_take_back(session):
    """Plants a secret in each kind of sheet that can be one, lets the players see it used, and takes it back."""
    rules, random = session.ledger.rules, session.random

    def make(move, **params):
        session.table.step({"move": move, "anyway": True, **params})

    parts = [part for part in rules.collections if "secret" in rules.part_types[part].__struct_fields__]
    many = [id for id, each in getattr(rules.content, "sheets", {}).items() if each.many]
    if not many:  # Only a pack that declares a kind of sheet lets one be added.
        parts = [part for part in parts if part != "sheets"]
    for part, way in product(sorted(parts), ("undo", "hide", "remove")):
        id = f"{SECRET}-{part}-{way}"
        path, texts = f"{part}.{id}", {"name", "text", "line"} & set(rules.part_types[part].__struct_fields__)
        secret = {} if part == "handouts" else {"secret": True}
        kind = {"kind": many[0]} if part == "sheets" else {}
        make(ADDING[part], id=id, **kind, **secret, **{field: f"{SECRET} {field} {way}" for field in texts})
        revealing = {"notebook": ("reveal", {"subject": id}), "handouts": ("show", {"handout": id})}
        name, params = revealing.get(part, ("set", {"path": f"{path}.secret", "value": False}))
        make(name, **params)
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


def plant_at_the_table(gm, ann, bo):
    """Plants whispers, a private note, hidden progress and pictures. Gives the pictures that Ann may not see."""
    pictures = [upload(gm, image(colour)) for colour in ("red", "green", "blue")]
    gm.move("add_handout", name=f"{SECRET} map", picture=pictures[0], text=f"[{SECRET}](https://example.com)")
    gm.move("show", handout=gm.move("add_handout", name=f"{SECRET} face", picture=pictures[1])["id"])
    gm.move("undo")
    gm.move("show", handout=gm.move("add_handout", name=MARKUP, text=MARKUP)["id"])
    gm.move("say", text=f"{SECRET} whisper", to="bo")
    bo.move("say", text=f"{SECRET} answer", to="gm")
    bo.move("add_private_note", name=f"{PRIVATE} title", text=f"{PRIVATE} text")
    ann.move("add_private_note", name=f"{PLAYERS_OWN} title", text=f"{PLAYERS_OWN} {MARKUP}")
    ann.move("add_boundary", text=MARKUP)
    for speaker, to in ((ann, "bo"), (bo, "ann")):
        speaker.move("say", text=f"{PLAYERS_OWN} whisper", to=to)
    bo.move("undo")
    doom = gm.move("add_clock", name="Doom", size=23, filled=11, hide_progress=True)["id"]
    gm.move("tick", clock=doom, by=6)
    return pictures


def found_in(received, patterns):
    found = re.compile("|".join(f".{{0,80}}{each}" for each in patterns), re.IGNORECASE)
    # The pocket sheet holds the whole stylesheet, whose class names are nobody's secret.
    texts = {where: re.sub(r"(?s)<style>.*?</style>", "", text) for where, text in received.items()}
    return {where: hit[0] for where, text in texts.items() if (hit := found.search(text))}


def overheard(client):
    """Gives what a seat gets from the API, from its sockets and by asking to undo the latest entries."""
    log, last = client.log(), client.view()["seq"]
    received = {"view": client.request("GET").text, "log": json.dumps(log)}
    for seq in {*range(1, last, 7), *range(last - 12, last + 1)}:
        step = {"move": "undo", "entry": seq, "of": ["result"]}
        received[f"odds of undoing {seq}"] = client.request("POST", "/odds", json=step).text
    with client.live() as socket:
        received["entries"] = "".join(socket.recv(30) for _ in log)
    with client.socket(f"/t/{client.table}/table/live") as socket:
        received["regions"] = socket.recv(30)
    return received


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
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
    pictures = plant_at_the_table(gm, ann, session.clients["bo"])
    assert [(sees(gm, each), sees(ann, each)) for each in pictures] == [(True, False)] * 3

    received = overheard(ann)
    for seat in (GM_SEAT, PLAYERS[0]):
        for name, move in session.ledger.rules.moves.items():
            if move.drafted:
                step = Steps(session.random, session.table, seat).step(name)
                reply = session.clients[seat.id].request("POST", "/drafts", content=json.dumps(step))
                received |= {} if seat.is_gm else {f"draft {name}": reply.text}
    for path in ("clocks.hus", "notes.hus.text", "clocks"):
        received[f"near {path}"] = ann.attempt("set", path=path, value=1).text

    readers = {client: Reader(client) for client in (gm, ann)}
    for reader in readers.values():
        sheets = [f"sheet?id={id}" for id in list(ann.view()["characters"])[:2]]
        reader.every_page("start", "table", "search?q=ush", "search?q=sst", "search?q=oom", "search?q=urmur", *sheets)
        assert {where for where, page in reader.drawn.items() if MARKUP in page} <= reader.downloads
    assert "export/table" in readers[ann].downloads
    assert any(SECRET in page for page in readers[gm].drawn.values())
    secrets = [SECRET, HOST_KEY, gm.token, session.clients["bo"].token, session.listing.invite, session.listing.watch]
    anns, gms = received | readers[ann].drawn, overheard(gm) | readers[gm].drawn
    assert found_in(anns, [*map(re.escape, secrets), *pictures, PRIVATE, PROGRESS]) == {}
    assert found_in(gms, [PRIVATE, PLAYERS_OWN]) == {}
    assert {"view", "log", "entries", "notes", "search?q=urmur"} <= found_in(anns, [PLAYERS_OWN]).keys()
    assert {"view", "log", "table"} <= found_in(gms, [PROGRESS]).keys()
