import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from highdie import Malformed, Table
from highdie.engine.state import GM_SEAT
from highdie.store.database import connect, sqlite_url
from highdie.store.schema import metadata
from highdie.store.seats import Seats
from highdie.store.tables import Stale, Tables


@pytest.fixture
def database(tmp_path):
    engine = connect(sqlite_url(tmp_path))
    yield engine
    engine.dispose()


def test_the_migrations_build_the_schema_with_durable_commits(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_table_reopens_equal_with_its_sheets_in_order(database):
    tables, ledger = Tables(database), Table(given={"characters": {"zed": {}, "ash": {}}}, seed=1).ledger
    id = tables.create("T", "blades", ledger.state).id
    for step in (
        {"move": "add_clock", "id": "b"},
        {"move": "add_clock", "id": "a"},
        {"move": "action", "character": "zed", "action": "hunt", "faces": [4, 4], "clock": "b"},
        {"move": "consequence", "character": "zed", "kind": "harm"},
        {"move": "remove", "path": "clocks.a"},
    ):
        turn = ledger.propose(step, GM_SEAT, 0)
        tables.append(id, turn)
        ledger.commit(turn)
    saved = tables.open(id)
    assert (saved.state, saved.listing.seq, list(saved.state.characters)) == (ledger.state, 5, ["zed", "ash"])
    assert [entry.move for entry in tables.newest_first(id, 4)] == ["action", "add_clock", "add_clock"]


def test_a_move_worked_out_from_an_old_state_is_not_written(database):
    tables, ledger = Tables(database), Table().ledger
    id = tables.create("T", "blades", ledger.state).id
    tables.append(id, ledger.propose({"move": "add_clock", "id": "first"}, GM_SEAT, 0))
    with pytest.raises(Stale):
        tables.append(id, ledger.propose({"move": "add_clock", "id": "second"}, GM_SEAT, 0))
    assert list(tables.open(id).state.clocks) == ["first"]


def test_a_token_is_stored_only_as_its_hash(database, tmp_path):
    id = Tables(database).create("T", "blades", Table().ledger.state).id
    token = Seats(database).issue_token(id, "gm")
    assert Seats(database).holder(token)[:2] == (id, "gm")
    assert token.encode() not in b"".join(file.read_bytes() for file in tmp_path.iterdir())


def test_a_newer_database_and_a_broken_one_are_refused_by_name(database, tmp_path):
    with closing(sqlite3.connect(sqlite_url(tmp_path).database)) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(Malformed, match="newer highdie"):
        connect(sqlite_url(tmp_path))
    (tmp_path / "text").write_text("not a database" * 100)
    with pytest.raises(Malformed, match="not a database"):
        connect(f"sqlite:///{tmp_path / 'text'}")
