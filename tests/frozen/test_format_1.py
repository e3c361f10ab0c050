"""Files that format 1 wrote. Never make them again: if a change breaks them, it needs a migration."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.views import SeatView
from highdie.exchange.exporting import Source, export
from highdie.exchange.table_file import WholeTable, table_among
from highdie.exchange.unpacking import from_disk
from highdie.store.database import connect, sqlite_url
from highdie.store.seats import Seats
from highdie.store.tables import Tables

EXPORT, DUMP = (Path(__file__).with_name(f"format-1.{kind}") for kind in ("json", "sql"))


def restored(dump, folder):
    with closing(sqlite3.connect(sqlite_url(folder).database)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    engine = connect(sqlite_url(folder))
    yield engine
    engine.dispose()


@pytest.fixture
def database(tmp_path):
    yield from restored(DUMP, tmp_path)


def stored(database, game):
    tables = Tables(database)
    (listing,) = [each for each in tables.listings() if each.game == game]
    log = [*tables.newest_first(listing.id, listing.seq + 1)][::-1]
    return WholeTable(
        listing.name, game, tables.open(listing.id).state, log, [*Seats(database).at(listing.id).values()]
    )


def lost(old, new, path=""):
    """The places of what was written and has not come back. Fields that are newer than the file may be added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in old for each in lost(old[key], new.get(key, "gone"), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for at, item in enumerate(old) for each in lost(item, new[at], f"{path}.{at}")]
    return [] if old == new else [path]


def check_whole(table):
    written = json.loads(EXPORT.read_bytes())
    opened = msgspec.json.decode(msgspec.json.encode({"state": table.state, "log": table.log}))
    assert lost({part: written[part] for part in opened}, opened) == []
    assert [seat.name for seat in table.seats] == ["GM", "Ann", "Бо"]
    ledger = table.ledger()
    assert SeatView(ledger.play(GM_SEAT)).read("characters.wren.stress_max") == 11
    ocf = export(Source(ledger.play(GM_SEAT), "", (), list), "ocf", "characters.wren").content
    assert ocf["extensions"]["com.example.portraits"]["url"] == "wren.png"
    assert ledger.propose({"move": "undo"}, GM_SEAT, 0).state.characters["wren"].last_roll is None


def test_the_export_opens_whole():
    check_whole(table_among(from_disk([EXPORT])))


def test_the_database_opens_whole_with_its_tokens_and_drafts(database):
    check_whole(stored(database, "blades"))
    holder = Seats(database).holder("anns-token")
    assert (holder.seat, Tables(database).open(holder.table).drafts["d"].params["action"]) == ("ann", "prowl")


def test_the_databases_other_game_opens_too(database):
    table = stored(database, "black-light")
    assert (len(SeatView(table.ledger().play(GM_SEAT)).view()["characters"]), len(table.log)) == (4, 9)
