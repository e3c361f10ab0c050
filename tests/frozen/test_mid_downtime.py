"""The first release paid No Traces' rep as downtime began. Its frozen table is wound back to that moment."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from highdie.engine.state import GM_SEAT
from highdie.exchange.files import File
from highdie.exchange.table_file import table_among

BEGAN = 18


@pytest.fixture
def stored():
    table = json.loads(Path(__file__).with_name("format-1.json").read_bytes())
    while len(table["log"]) > BEGAN:
        for change in reversed(table["log"].pop()["full"]["changes"]):
            *within, key = change["path"]
            holder = reduce(getitem, within, table["state"])
            holder.pop(key, None)
            holder |= {key: change["old"]} if "old" in change else {}
    assert (table["state"]["phase"], table["state"]["crew"]["rep"]) == ("downtime", 1)
    return table


def rep_after(stored, *moves):
    ledger = table_among([File("table.json", json.dumps(stored).encode())]).ledger()
    for move in moves:
        ledger.commit(turn := ledger.propose({"move": move}, GM_SEAT, 0))
        ledger.log.add(turn.entry)
    return ledger.state.crew.rep


@pytest.mark.parametrize(
    ("moves", "rep"),
    [
        (["end_downtime"], 1),
        (["plan_score"], 1),
        (["end_downtime", "undo", "end_downtime"], 1),
        (["end_downtime", "begin_downtime", "end_downtime"], 2),
        (["undo", "begin_downtime", "end_downtime"], 1),
    ],
)
def test_each_downtime_pays_once(stored, moves, rep):
    assert rep_after(stored, *moves) == rep


def test_a_downtime_that_began_with_heat_still_pays_as_it_ends(stored):
    del stored["log"][-1]["full"]["deeds"][0]["breakdowns"]["rep"]
    stored["state"]["crew"]["rep"] = 0
    assert rep_after(stored, "end_downtime") == 1
