"""Several server processes on one PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.programs import eventually
from tests.serving import HTTP, Served

CLOCKS = {"clocks": {"wall": {"size": 24}}, "characters": {"ash": {}}}


def test_a_move_on_one_process_reaches_the_seats_on_another_even_after_the_database_restarts(postgres, tmp_path):
    url = postgres.new_database()
    one, two = (Served(tmp_path / name, "--db", url).start() for name in ("one", "two"))
    try:
        gm = one.table(given=CLOCKS)
        ann = gm.join("Ann").through(two)
        with ann.live() as socket:
            gm.move("tick", clock="wall")
            assert json.loads(socket.recv(30))["seq"] == 1
            gm.request("POST", "/drafts", json={"move": "action", "character": "ash", "action": "hunt"})
            assert json.loads(socket.recv(30))["draft"]["move"] == "action"

            with ThreadPoolExecutor(10) as pool:
                list(pool.map(lambda seat: seat.move("tick", clock="wall"), [gm, ann] * 10))
            assert [json.loads(socket.recv(30))["seq"] for _ in range(20)] == list(range(2, 22))

            postgres.stop()
            try:
                assert gm.attempt("tick", clock="wall").status_code == 503
                assert HTTP.get(f"{two.url}/health").status_code == 503
            finally:
                postgres.start()
            eventually(lambda: HTTP.get(f"{one.url}/health").status_code == 200)
            gm.move("tick", clock="wall")
            assert json.loads(socket.recv(30))["result"]["filled"] == 22
    finally:
        one.stop()
        two.stop()
    assert one.errors() + two.errors() == ""


def test_workers_share_a_port_and_stop_together(postgres, tmp_path):
    served = Served(tmp_path, "--db", postgres.new_database(), "--workers", "2").start()
    try:
        gm = served.table(given=CLOCKS)
        with ThreadPoolExecutor(6) as pool:
            filled = pool.map(lambda _: gm.move("tick", clock="wall")["filled"], range(24))
        assert sorted(filled) == list(range(1, 25))
    finally:
        served.stop()
    assert (served.process.returncode, served.errors()) == (0, "")
