"""What a served table keeps of the X-card and of private words, and how it draws a note."""

import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from sqlalchemy import make_url

from highdie.store.database import sqlite_url
from highdie.web.screens.markdown import markdown
from tests.in_process import serving
from tests.markup import Markup
from tests.serving import HOST_KEY, HTTP, Client, Served, bearer


def test_the_x_card_leaves_no_trace_of_its_seat_in_the_database_or_the_rate_limits(tmp_path):
    def dump():
        with closing(sqlite3.connect(make_url(sqlite_url(tmp_path)).database)) as database:
            return set(database.iterdump())

    def visit(port, running):
        gm = Served.table(SimpleNamespace(url=f"http://127.0.0.1:{port}"))
        ann, before = gm.join("Annabel"), dump()
        for step in ({"move": "x_card"}, {"move": "resume"}, {"move": "add_boundary", "text": "Spiders"}):
            assert ann.request("POST", "/moves", {"Idempotency-Key": "her-key"}, json=step).status_code == 200
        rates = [running.state.moving, running.state.writing, running.state.reading]
        kept = "\n".join([*(dump() - before), *(key for rate in rates for key in rate._left)])
        traces = [each for word in (ann.seat, "Annabel", "her-key") for each in (word, word.encode().hex().upper())]
        assert b"x_card".hex().upper() in kept
        assert [each for each in traces if each in kept] == []
        assert ann.request("POST", "/pleas", json={"move": "x_card"}).status_code == 422

    serving(tmp_path, visit)


def test_a_whisper_arrives_live_at_its_seat_and_the_gms_export_opens_without_it(server):
    gm = server.table()
    ann, bo = gm.join("Ann"), gm.join("Bo")
    with bo.live() as bos, gm.live() as gms:
        ann.move("say", text="Psst", to=bo.seat)
        assert json.loads(bos.recv(30))["text"] == "“Psst”"
        ann.move("add_private_note", text="Psst")
        ann.move("say", text="A word", to="gm")
        assert json.loads(gms.recv(30))["text"] == "“A word”"

    file = HTTP.get(f"{server.url}/t/{gm.table}/export/table", headers=bearer(gm.token)).content
    assert b"Psst" not in file
    assert [entry["seat"] for entry in json.loads(file)["log"]] == ["", "", ann.seat]
    reply = HTTP.post(f"{server.url}/tables/import", files={"files": ("t.json", file)}, headers=bearer(HOST_KEY))
    table = reply.headers["location"].split("/")[2]
    copy = Client(server, table, "gm", reply.cookies[f"highdie-seat-{table}"], "")
    assert [(entry["seq"], entry["secret"]) for entry in copy.log()] == [(3, True)]


def test_a_players_preview_of_the_gms_draft_is_the_same_however_full_a_hidden_clock_is(server):
    def drawn(filled):
        clocks = {"doom": {"name": "Doom", "size": 4, "filled": filled, "hide_progress": True}}
        gm = server.table(given={"characters": {"ash": {"name": "Ash", "offered": True}}, "clocks": clocks})
        ann = gm.join("Ann")
        ann.move("take_character", character="ash")
        step = {"move": "action", "character": "ash", "action": "hunt", "clock": "doom"}
        draft = gm.request("POST", "/drafts", json=step).json()["id"]
        reply = HTTP.post(f"{server.url}/t/{gm.table}/dialogs/form", json={"draft": draft}, headers=bearer(ann.token))
        assert "Doom" in reply.text
        return reply.text.replace(draft, "").replace(gm.table, "")

    assert drawn(0) == drawn(3) == drawn(4)


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("[map](https://example.com/a?b=1&c=2)", ["https://example.com/a?b=1&c=2"]),
        ("See https://example.com/map.", ["https://example.com/map"]),
        ("<mailto:gm@example.com>", ["mailto:gm@example.com"]),
        ("![map](https://example.com/map.png)", ["https://example.com/map.png"]),
        ("[a](javascript:alert(1)) [b](JaVa&#115;cript:x) [c](data:image/png;base64,AA) [d](/language/fr)", []),
        ("[a]: https://example.com\n\n[a] [a]", ["https://example.com"]),
        ("<img src=x onerror=alert(1)> <script>alert(1)</script> <a href='x'>x</a>", []),
    ],
)
def test_a_note_has_only_safe_links_and_loads_nothing(text, links):
    drawn = markdown(text)
    assert Markup(drawn).links == links
    assert "<img" not in drawn and "<script" not in drawn


def test_a_note_keeps_its_line_breaks_and_its_emphasis():
    assert "<strong>Lathe</strong><br />\nowes</p>\n<ul>\n<li>coin" in markdown("**Lathe**\nowes\n- coin")
