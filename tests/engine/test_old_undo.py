"""Undoing an old entry reads the log by its index, and a line that the GM takes back is hidden."""

import json
import sqlite3
from contextlib import closing, suppress
from copy import copy
from random import Random

import pytest
from sqlalchemy import select

from highdie import Table
from highdie.engine.errors import HighdieError
from highdie.engine.history.touches import touched_by
from highdie.engine.state import GM_SEAT, Seat
from highdie.store import schema
from highdie.store.database import connect, sqlite_url
from highdie.store.tables import Tables
from tests.frozen.test_format_1 import DUMP
from tests.store.test_tables import database  # noqa: F401

CLOCKS = {"clocks": {id: {"size": 24} for id in ("a", "ab", "b", "c", "d")}}


def stored(table, engine):
    tables = Tables(engine)
    return tables.log(tables.create("T", "blades", table.ledger.state, table.ledger.log.stored()))


def undone(table, log, seat, **step):
    ledger = copy(table.ledger)
    ledger.log = log
    try:
        turn = ledger.propose({"move": "undo", **step}, seat, 0)
    except HighdieError as error:
        return str(error)
    return turn.entry, turn.state


def tangled(seed):
    random, table = Random(seed), Table(given=CLOCKS)
    while (seq := table.ledger.seq) < 70:
        one, other = random.choices([*table.ledger.state.clocks], k=2)
        tick = {"move": "tick", "clock": one, "by": random.choice([1, 2, -1])}
        step, seat = random.choice(
            [
                (tick, "ann"),
                (tick, None),
                ({"move": "add_clock"}, "ann"),
                ({"move": "batch", "moves": [tick, {"move": "tick", "clock": other}]}, None),
                ({"move": "set", "path": f"clocks.{one}.secret", "value": random.random() < 0.5}, None),
                ({"move": "undo", "entry": random.randint(max(0, seq - 8), seq), "anyway": True}, None),
            ]
        )
        with suppress(HighdieError):
            table.step(step, seat)
    assert {each["move"] for each in table.log()} == {"tick", "add_clock", "batch", "set", "undo"}
    return table


@pytest.mark.parametrize("seed", range(2))
def test_an_undo_by_the_index_is_the_undo_that_reading_the_whole_log_gives(seed, database):  # noqa: F811
    table = tangled(seed)
    logs = table.ledger.log, stored(table, database)
    for entry in range(50):
        for seat, step in ((GM_SEAT, {"anyway": True}), (Seat("ann"), {})):
            slow = undone(table, lambda: table.ledger.log(), seat, entry=entry, **step)
            assert [undone(table, log, seat, entry=entry, **step) for log in logs] == [slow, slow]


def test_undoing_an_old_tick_reads_only_the_entries_of_that_clock(database, monkeypatch):  # noqa: F811
    table = Table(given=CLOCKS)
    for turn in range(150):
        table.play("tick", clock="a" if turn in (0, 70) else "ab", by=-1 if turn % 2 else 1)
    for log in (table.ledger.log, stored(table, database)):
        read = set()
        monkeypatch.setattr(log.retractions, "redact", lambda entry, read=read: read.add(entry.seq) or entry)
        assert undone(table, log, GM_SEAT, entry=1, anyway=True)[0].reverts == (71, 1)
        assert read == {1, 71}


def test_the_migration_indexes_a_released_log(tmp_path):
    with closing(sqlite3.connect(sqlite_url(tmp_path).database)) as old:
        old.executescript(DUMP.read_text(encoding="utf-8"))
    engine = connect(sqlite_url(tmp_path))
    tables = Tables(engine)
    for log in map(tables.log, tables.listings()):
        for entry in log.stored():
            assert all(entry.seq in log.touching([path], 0) for path in touched_by(entry))
    with engine.connect() as connection:
        assert connection.execute(select(schema.touches)).first()
    engine.dispose()


@pytest.mark.parametrize("batch", [False, True])
def test_a_line_that_the_gm_takes_back_is_hidden_until_it_is_restored(batch):
    table, say = Table(), {"move": "say", "text": "Lyssa did it"}
    table.step({"move": "batch", "moves": [say, {"move": "add_clock"}]} if batch else say)
    turn = table.ledger.propose({"move": "undo"}, GM_SEAT, 0)
    assert table.ledger.log.add(turn.entry), "open pages must read the log again"
    table.ledger.commit(turn)
    assert "Lyssa" not in json.dumps(table.log("ann"))
    assert all("Lyssa" in each["text"] for each in table.log())
    table.play("undo", entry=2)
    assert "Lyssa" in table.log("ann")[0]["text"]


def test_a_players_undone_line_stays_in_the_log():
    table = Table()
    table.step({"move": "say", "text": "I did it"}, "ann")
    table.play("undo", entry=1)
    assert all("I did it" in each["text"] for each in table.log("bo"))
