"""Kills, full disks, slow clients and second thoughts. HIGHDIE_KILLS=200 is the long run."""

import json
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import count
from random import Random

import httpx
import pytest

from tests.serving import HOST_KEY, HTTP, bearer

KILLS = int(os.environ.get("HIGHDIE_KILLS", "10"))


def keeping(server, path):
    return HTTP.post(f"{server.url}/keeping{path}", headers=bearer(HOST_KEY))


def test_no_kill_loses_repeats_or_halves_a_move(own_server):
    """Each move writes its own number to a sheet and to a note, so half of one would show."""
    names = ["a", "b", "c"]
    gm = own_server.table(given={"characters": {name: {} for name in names}, "notes": {name: {} for name in names}})
    seats = {name: gm.join(name) for name in names}
    for name, seat in seats.items():
        gm.move("assign_character", character=name, seat=seat.seat)
    done, acknowledged = threading.Event(), {name: [] for name in names}
    moved = threading.Event()

    def play(name):
        for number in count():
            writes = [
                {"move": "set", "path": f"characters.{name}.alias", "value": str(number)},
                {"move": "write_note", "note": name, "text": str(number)},
            ]
            while True:
                try:
                    step, key = {"move": "batch", "moves": writes}, {"Idempotency-Key": str(number)}
                    reply = seats[name].request("POST", "/moves", json=step, headers=key)
                    break
                except httpx.TransportError:
                    if done.is_set() and own_server.process.poll() is not None:
                        return
                    time.sleep(0.1)
            acknowledged[name].append(reply.json()["seq"])
            moved.set()
            if done.is_set():
                return

    random = Random(1)
    with ThreadPoolExecutor(len(names)) as pool:
        playing = [pool.submit(play, name) for name in names]
        try:
            for _ in range(KILLS):
                moved.clear()
                assert moved.wait(30), "Play did not resume."
                time.sleep(random.uniform(0.15, 0.5))
                own_server.kill()
                own_server.start()
        finally:
            done.set()
    for each in playing:
        each.result()

    log, view = gm.log(), gm.view()
    assert [entry["seq"] for entry in log] == list(range(1, view["seq"] + 1))
    assert view["seq"] > KILLS
    for name, seat in seats.items():
        mine = [entry for entry in log if entry["seat"] == seat.seat]
        assert [entry["seq"] for entry in mine] == acknowledged[name]
        for number, entry in enumerate(mine):
            written = {change["path"]: change["new"] for change in entry["changes"]}
            assert written[f"characters.{name}.alias"] == written[f"notes.{name}.text"] == str(number)
        assert view["characters"][name]["alias"] == view["notes"][name]["text"] == str(len(mine) - 1)
        assert view["notes"][name]["revision"] == len(mine)


def test_one_key_sent_many_times_at_once_makes_one_move(server):
    gm = server.table(given={"clocks": {"wall": {"size": 24}}})

    def tap(_):
        return gm.request("POST", "/moves", json={"move": "tick", "clock": "wall"}, headers={"Idempotency-Key": "k"})

    with ThreadPoolExecutor(8) as pool:
        assert {reply.json()["seq"] for reply in pool.map(tap, range(8))} == {1}
    assert gm.view()["clocks"]["wall"]["filled"] == 1


def test_an_answer_to_a_prompt_that_has_gone_does_not_land_on_the_next(server):
    gm = server.table(given={"characters": {"ash": {}}})
    first = gm.move("consequence", character="ash", kind="harm", level=1)["id"]
    gm.move("dismiss", prompt=first)
    gm.move("consequence", character="ash", kind="harm", level=3)
    assert gm.attempt("accept", character="ash", prompt=first).json()["code"] == "prompt_gone"
    assert gm.view()["characters"]["ash"]["harm"] == []


def test_a_client_that_never_reads_holds_up_nobody(server):
    gm, random = server.table(), Random(1)
    with gm.live(max_queue=1, compression=None, close_timeout=0.1), gm.live() as attentive:
        # Far more than the sockets' buffers hold.
        for seq in range(1, 61):
            gm.move("say", text=random.randbytes(25_000).hex())
            assert json.loads(attentive.recv(30))["seq"] == seq


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_disk_that_takes_no_more_gives_a_clear_error_and_no_false_success(own_server):
    import resource

    gm = own_server.table(given={"clocks": {"wall": {"size": 24}}})
    gm.move("tick", clock="wall")
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    with gm.live(after=1) as socket:
        refused = gm.attempt("tick", clock="wall", by=5)
        assert (refused.status_code, refused.json()["code"]) == (503, "not_saved")
        assert gm.view()["clocks"]["wall"]["filled"] == 1
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert gm.move("tick", clock="wall")["filled"] == 2
        assert json.loads(socket.recv(30))["result"]["filled"] == 2


def test_a_deleted_table_and_a_deleted_character_come_back_whole(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash", "stress": 3}}})
    before = gm.view()["characters"]
    gm.move("remove", path="characters.ash")
    keeping(server, f"/tables/{gm.table}/delete")
    assert gm.request("GET").status_code == gm.attempt("fortune").status_code == 404
    keeping(server, f"/tables/{gm.table}/bring-back")
    gm.move("fortune")
    gm.move("undo", entry=1)
    assert gm.view()["characters"] == before


def test_a_client_that_leaves_halfway_through_a_request_is_no_error_of_the_servers(own_server):
    gm = own_server.table()
    half = HTTPConnection("127.0.0.1", own_server.port)
    headers = {"Authorization": f"Bearer {gm.token}", "Content-Length": "100"}
    half.request("POST", f"/api/tables/{gm.table}/moves", b'{"move":', headers)
    half.close()
    assert gm.view()["seq"] == 0
    own_server.stop()
    assert own_server.errors() == ""
    own_server.start()
