"""The server's sockets, and how much one seat may ask of it."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from litestar.exceptions import TooManyRequestsException

from highdie.engine import limits
from highdie.web.hosting import capacity
from highdie.web.hosting.rates import RateLimit
from tests.in_process import serving
from tests.programs import eventually
from tests.serving import HTTP, Served, bearer


def ask(connection):
    connection.request("GET", "/health")
    reply = connection.getresponse()
    return reply.status, reply.read().decode()


def test_a_kept_connection_has_no_delay_and_outlasts_a_tunnels_90_seconds(tmp_path):
    def visit(port, running):
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            ask(connection)
            (kept,) = running.server.server_state.connections
            assert kept.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            assert kept.timeout_keep_alive > 90

    serving(tmp_path, visit)


def test_past_its_capacity_a_server_refuses_politely_and_goes_on(tmp_path, monkeypatch):
    """Windows' limit, made small."""
    monkeypatch.setattr(capacity, "MOST_CONNECTIONS", 5)

    def visit(port, running):
        with ExitStack() as held:
            connections = [held.enter_context(closing(HTTPConnection("127.0.0.1", port))) for _ in range(80)]
            replies = [ask(each) for each in connections]
            assert [status for status, _ in replies] == [200] * 5 + [503] * 75
            assert "Try again in a minute" in replies[-1][1]
            assert (len(running.server.server_state.connections), ask(connections[0])[0]) == (5, 200)
        eventually(lambda: HTTP.get(f"http://127.0.0.1:{port}/health").status_code == 200)

    serving(tmp_path, visit)


def test_a_seat_is_limited_in_pages_dialogs_and_bytes_written_and_no_other_seat_with_it(tmp_path):
    def visit(port, running):
        state = running.state
        state.reading = RateLimit("pages", burst=2, per_second=1, clock=lambda: 0)
        state.writing = RateLimit("large changes", burst=limits.NOTE * 3, per_second=1, clock=lambda: 0)
        served = Served(tmp_path)
        served.port = port
        gm = served.table()
        ann = gm.join("Ann")

        def opens(seat):
            pages, headers = f"{served.url}/t/{gm.table}", bearer(seat.token)
            dialog = HTTP.post(f"{pages}/dialogs/seats", headers=headers, json={})
            return [HTTP.get(f"{pages}/log", headers=headers).status_code, dialog.status_code]

        assert [opens(ann), opens(ann), opens(gm)] == [[200, 200], [429, 429], [200, 200]]
        statuses = [ann.attempt("add_note", name="Long", text="x" * limits.NOTE).status_code for _ in range(4)]
        assert (statuses[0], statuses[-1]) == (200, 429)
        assert gm.attempt("fortune").json()["seq"] == statuses.count(200) + 1

    serving(tmp_path, visit)


def test_a_request_that_overdraws_is_finished_and_then_paid_for():
    now = SimpleNamespace(time=0)
    rate = RateLimit("bytes", burst=10, per_second=2, clock=lambda: now.time)
    meter = rate.meter("ann")
    meter(15)
    meter(14)
    with pytest.raises(TooManyRequestsException, match="in 10 s"):
        rate.meter("ann")(1)
    now.time = 10
    rate.meter("ann")(1)
