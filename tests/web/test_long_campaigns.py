"""What grows with a campaign: its exports, its imports and its live updates."""

import asyncio
import json
import threading

import msgspec
import pytest

from highdie import Malformed, Table
from highdie.engine import limits
from highdie.engine.history.reading import Log
from highdie.engine.state import GM_SEAT
from highdie.exchange.exporting import download
from highdie.exchange.files import File
from highdie.exchange.table_file import table_among
from highdie.exchange.unpacking import from_disk
from highdie.web.hosting.executor import SerialExecutor
from highdie.web.screens.regions import ROW, Region, SentRegions
from tests.serving import HOST_KEY, HTTP, Client, bearer
from tests.store.test_entries import as_json, edited_note, written


def pieces(table, to, log=None):
    return download(table.ledger.play(GM_SEAT), "T", [GM_SEAT], log or table.ledger.log, to, None).pieces


def test_a_long_notes_saves_export_small_and_can_be_undone_after_an_import():
    table = edited_note(20)
    file = b"".join(pieces(table, "table"))
    assert (len(file) < 100_000 + 20 * 7_000, json.loads(file)["version"]) == (True, 2)
    imported = table_among([File("t.json", file)])
    assert as_json(imported.log) == as_json(written(table))
    undone = imported.ledger().propose({"move": "undo"}, GM_SEAT, 0).state
    assert undone.notes["n"].text == table.log()[-2]["params"]["text"]


def test_a_few_ids_cannot_stand_for_a_huge_text():
    file = json.loads(b"".join(pieces(edited_note(1), "table")))
    file["log"][0]["texts"][0]["passages"] *= 7_000
    with pytest.raises(Malformed, match="longer than any move"):
        table_among([File("t.json", json.dumps(file).encode())])


def test_a_format_1_export_past_the_limit_on_files_is_imported(server, tmp_path):
    table = edited_note(1)
    log = [msgspec.structs.replace(written(table)[0], seq=seq) for seq in range(1, 251)]
    head = {"highdie": "table", "version": 1, "game": "blades", "name": "Old", "seats": {"gm": "GM"}}
    path, file = tmp_path / "old.json", msgspec.json.encode(head | {"state": table.ledger.state, "log": log})
    assert path.write_bytes(file) > limits.FILE_BYTES + limits.REQUEST_BYTES
    made = HTTP.post(f"{server.url}/tables/import", files={"file": file}, headers=bearer(HOST_KEY))
    id = made.headers["location"].split("/")[2]
    gm = Client(server, id, "gm", made.cookies[f"highdie-seat-{id}"], "")
    (last,), expected = gm.request("GET", "/log?after=249").json()["entries"], table.log()[0] | {"seq": 250}
    assert {name: last[name] for name in expected} == expected
    assert len(table_among(from_disk([path])).log) == 250
    cut_short = tmp_path / "cut.json"
    cut_short.write_bytes(file[:-100])
    with pytest.raises(Malformed, match="not valid JSON"):
        table_among(from_disk([cut_short]))


@pytest.mark.parametrize("to", ["table", "markdown"])
def test_an_export_reads_the_log_only_as_it_is_taken(to):
    table, read = Table(), []
    for n in range(50):
        table.play("say", text=f"line {n}")

    class Counted(Log):
        def stored(self):
            return (read.append(entry) or entry for entry in written(table))

    assert any(b"line 2" in piece for piece in pieces(table, to, Counted(table.ledger.log.retractions, 50)))
    assert len(read) == 3


def test_a_table_reads_in_one_thread_at_a_time_even_for_a_reader_who_left():
    async def read():
        reader, started, finish, order = SerialExecutor(), threading.Event(), threading.Event(), []
        first = asyncio.create_task(reader.run(lambda: (started.set(), finish.wait(30), order.append("first"))))
        await asyncio.to_thread(started.wait, 30)
        first.cancel()
        second = asyncio.create_task(reader.run(lambda: order.append("second")))
        await SerialExecutor().run(lambda: order.append("another table"))
        finish.set()
        await second
        return order

    assert asyncio.run(read()) == ["another table", "first", "second"]


def test_only_changed_rows_are_sent_until_the_rest_of_their_region_changes():
    sent, frame = SentRegions(), f"<a>{ROW}</a><b>{ROW}</b>"
    assert sent.news({"r": Region(frame, {"a": "1", "b": "2"})}) == {"r": "<a>1</a><b>2</b>"}
    assert sent.news({"r": Region(frame, {"a": "1", "b": "3"})}) == {"b": "3"}
    assert sent.news({"r": Region(f"<b>{ROW}</b>", {"b": "2"})}) == {"r": "<b>2</b>"}
    assert sent.news({"r": Region(f"<b>{ROW}</b>", {"b": "3"})}) == {"b": "3"}


def test_a_character_who_takes_anothers_place_in_one_update_is_shown(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    with gm.socket(f"/t/{gm.table}/table/live") as socket:
        (party,) = [id for id, html in json.loads(socket.recv(30))["regions"].items() if 'id="member-ash"' in html]
        newcomer = {"move": "add_character", "id": "bell", "name": "Bell"}
        gm.move("batch", moves=[{"move": "remove", "path": "characters.ash"}, newcomer])
        html = json.loads(socket.recv(30))["regions"][party]
    assert 'id="member-bell"' in html and 'id="member-ash"' not in html


def test_a_goals_tick_sends_its_faction_alone(server):
    factions = {f"f{n}": {"name": f"Faction {n}"} for n in range(100)}
    gm = server.table(given={"factions": factions, "clocks": {id: {"faction": id} for id in factions}})
    with gm.socket(f"/t/{gm.table}/factions/live") as socket:
        assert 'id="faction-row-f7"' in json.loads(socket.recv(30))["regions"]["factions"]
        gm.move("tick", clock="f7")
        update = socket.recv(30)
    assert ("faction-row-f7" in json.loads(update)["regions"], len(update) < 6_000) == (True, True)
