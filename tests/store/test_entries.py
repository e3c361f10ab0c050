"""The stored log: long texts, its index, and a table that arrives in pieces."""

import sqlite3
from contextlib import closing
from itertools import islice
from random import Random

import msgspec
import pytest
from sqlalchemy import event, func, select

from highdie import Table
from highdie.engine.history.log import standing
from highdie.engine.state import GM_SEAT
from highdie.store import schema
from highdie.store.database import connect, sqlite_url
from highdie.store.tables import Tables
from tests.frozen.test_format_1 import DUMP
from tests.store.test_tables import database  # noqa: F401


def written(table):
    return list(table.ledger.log.stored())


def as_json(entries):
    return [msgspec.json.decode(msgspec.json.encode(entry)) for entry in entries]


def edited_note(saves):
    random = Random(1)
    words = ["".join(random.choices("etaoinshré", k=random.randint(2, 8))) for _ in range(6_700)]
    table = Table(given={"notes": {"n": {"text": " ".join(words)}}})
    for _ in range(saves):
        for _ in range(2):
            words.insert(random.randrange(len(words)), "more")
        table.play("write_note", note="n", text=" ".join(words))
    return table


def test_a_long_notes_saves_store_little_and_read_back_whole(database):  # noqa: F811
    table, tables = edited_note(20), Tables(database)
    listing = tables.create("T", "blades", table.ledger.state, written(table)[:1])
    for entry in written(table)[1:]:
        tables.append(listing.id, table.ledger.propose({"move": "say", "text": ""}, GM_SEAT, 0)._replace(entry=entry))
    with database.connect() as connection:
        size = sum(connection.scalar(func.sum(func.length(each.c.data))) for each in (schema.entries, schema.passages))
    assert size < 50_000 + 20 * 7_000
    assert as_json(tables.log(tables.listing(listing.id)).stored()) == as_json(written(table))


def test_an_old_page_of_the_log_costs_one_query_and_knows_what_stands(database):  # noqa: F811
    table, tables = Table(), Tables(database)
    for n in range(400):
        table.play("say", text=str(n))
    for seq in (10, 12, 401):
        table.play("undo", entry=seq)
    log, queries = tables.log(tables.create("T", "blades", table.ledger.state, written(table))), []
    event.listen(database, "before_cursor_execute", lambda *args: queries.append(args[2]))
    assert [entry.seq for entry in islice(log(40), 30)] == list(range(39, 9, -1))
    fallen = {seq for seq in range(1, 404) if not log.retractions.stands(seq)}
    assert fallen == {entry.seq for entry, stands in standing(table.ledger.log()) if not stands} == {12, 401}
    assert sum(query.startswith("SELECT") for query in queries) == 1


def test_a_table_is_unseen_while_it_arrives_and_leaves_nothing_if_it_fails(database):  # noqa: F811
    table, tables = Table(), Tables(database)
    for n in range(150):
        table.play("say", text=str(n))

    def failing():
        yield from written(table)
        assert tables.listings() == []
        tables.create("Meanwhile", "blades", table.ledger.state)
        raise ValueError

    with pytest.raises(ValueError):
        tables.create("T", "blades", table.ledger.state, failing())
    with database.connect() as connection:
        assert connection.scalars(select(schema.tables.c.name)).all() == ["Meanwhile"]
        assert connection.scalars(select(schema.entries.c.seq)).all() == []


def test_a_secret_taken_back_in_format_1_is_secret_after_the_migration(tmp_path):
    table = Table()
    table.play("add_to_notebook", id="nan", name="hush")
    table.play("reveal", subject="nan")
    table.play("undo")
    with closing(sqlite3.connect(sqlite_url(tmp_path).database)) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8"))
        connection.execute("INSERT INTO tables VALUES ('old', 'Old', 'blades', 'i', 'w', 3, 0, 0, 0)")
        rows = [(entry.seq, msgspec.json.encode(entry)) for entry in written(table)]
        connection.executemany("INSERT INTO entries (table_id, seq, data) VALUES ('old', ?, ?)", rows)
        connection.commit()
    engine = connect(sqlite_url(tmp_path))
    log = Tables(engine).log(Tables(engine).listing("old"))
    assert ["hush" in repr([each.public for each in read]) for read in (log.stored(), log())] == [True, False]
    assert [log.retractions.stands(seq) for seq in (1, 2, 3)] == [True, False, True]
    engine.dispose()
