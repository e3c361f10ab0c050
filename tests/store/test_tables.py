import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from highdie import Table
from highdie.engine.runtime.drafts import Draft
from highdie.engine.state import GM_SEAT
from highdie.store.database import connect, sqlite_url
from highdie.store.schema import metadata
from highdie.store.seats import Seats, TokenKind
from highdie.store.tables import Stale, Tables


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    url = sqlite_url(tmp_path) if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    engine = connect(url)
    yield engine
    engine.dispose()


def test_the_migrations_build_the_schema_with_durable_commits(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        durable = {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2}
        for query, value in (durable if database.name == "sqlite" else {"SHOW synchronous_commit": "on"}).items():
            assert connection.exec_driver_sql(query).scalar() == value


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


def test_a_token_is_stored_only_as_its_hash(database):
    id = Tables(database).create("T", "blades", Table().ledger.state).id
    token = Seats(database).issue_token(id, "gm")
    assert Seats(database).holder(token)[:2] == (id, "gm")
    with database.connect() as connection:
        assert token not in repr([connection.execute(table.select()).all() for table in metadata.tables.values()])


def test_a_link_is_spent_once_and_a_knock_opens_nothing_until_it_is_let_in(database):
    id, seats = Tables(database).create("T", "blades", Table().ledger.state).id, Seats(database)
    link, knock = seats.issue_token(id, "ann", TokenKind.LINK), seats.issue_token(id, "ann", TokenKind.KNOCK)
    assert [seats.spend_link(link), seats.spend_link(link), seats.spend_link(knock)] == [True, False, False]
    assert seats.holder(knock).kind == TokenKind.KNOCK
    seats.answer_knock(id, next(iter(seats.knocks(id))), let_in=True)
    assert (seats.holder(knock).kind, seats.knocks(id)) == (TokenKind.DEVICE, {})


def test_a_draft_written_from_an_old_revision_is_not_written(database):
    tables = Tables(database)
    id = tables.create("T", "blades", Table().ledger.state).id
    first, second = (Draft(id=each, seat="gm", move="action", params={}) for each in "ab")
    tables.write_drafts(id, 0, {"a": first})
    with pytest.raises(Stale):
        tables.write_drafts(id, 0, {"b": second})
    assert tables.open(id).drafts == {"a": first}
