"""Files that format 2 wrote. Never make them again: if a change breaks them, it needs a migration."""

import json
from pathlib import Path

import msgspec
import pytest

from highdie.engine.state import ANY_PLAYER, GM_SEAT
from highdie.engine.visibility.views import SeatView
from highdie.exchange.table_file import WholeTable, table_among
from highdie.exchange.unpacking import from_disk
from highdie.store.gm_links import GmLinks
from highdie.store.pictures import Pictures
from highdie.store.tables import Tables
from tests.frozen.test_format_1 import lost, restored

EXPORT, DUMP = (Path(__file__).with_name(f"format-2.{kind}") for kind in ("json", "sql"))
LONG_NOTE = "".join(f"Line {n} of a long note about the docks.\n" for n in range(90))


@pytest.fixture
def database(tmp_path):
    yield from restored(DUMP, tmp_path)


def stored(database, plain):
    tables = Tables(database)
    (listing,) = [each for each in tables.listings() if (each.name == "Format two") == plain]
    log = [*tables.newest_first(listing.id, listing.seq + 1)][::-1]
    return listing, WholeTable(listing.name, listing.game, tables.open(listing.id).state, log)


def check_whole(table):
    written = json.loads(EXPORT.read_bytes())["state"]
    assert lost(written, msgspec.json.decode(msgspec.json.encode(table.state))) == []
    ledger = table.ledger()
    assert "heat" in ledger.rules.modules and "prison" not in ledger.rules.modules
    assert ledger.propose({"move": "undo", "entry": 2}, GM_SEAT, 0).state.notes["long"].text == LONG_NOTE
    heard = [entry.account(ANY_PLAYER) for entry in ledger.log()]
    assert b"Marrow" not in msgspec.json.encode(heard) and b"hush" not in msgspec.json.encode(heard)
    assert b"Docks" in msgspec.json.encode(heard)


def test_the_export_opens_whole():
    table = table_among(from_disk([EXPORT]))
    check_whole(table)
    assert table.picture(table.state.characters["ash"].portrait)


def test_the_database_opens_whole_with_its_pictures_and_links(database):
    listing, table = stored(database, plain=True)
    check_whole(table)
    assert Pictures(database, listing.id).get(table.state.characters["ash"].portrait)
    assert [link.name for link in GmLinks(database).listed()] == ["Ann"]


def test_a_packs_own_sheets_open_too(database):
    listing, table = stored(database, plain=False)
    with database.connect() as connection:
        rows = connection.exec_driver_sql(
            "SELECT id, data FROM parts WHERE part = 'sheets' AND table_id = ?", (listing.id,)
        )
        written = {id: json.loads(data) for id, data in rows}
    assert written and lost(written, json.loads(msgspec.json.encode(table.state.sheets))) == []
    assert SeatView(table.ledger().play(GM_SEAT)).view()["sheets"].keys() == written.keys()
