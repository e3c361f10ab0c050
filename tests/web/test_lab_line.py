"""The Lab works only for those who are still there, and for seats first."""

import asyncio
import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Event
from urllib.parse import urlencode

import pytest
from litestar.exceptions import TooManyRequestsException

from highdie.lab.bench import Bench
from highdie.lab.forecasts import Bounds
from highdie.lab.scripts import run_script
from highdie.lab.stopping import Cancelled, cancelled_by, check_cancelled
from highdie.web.lab.job_queue import MOST_WAITING, JobQueue
from tests.programs import eventually
from tests.serving import HOST_KEY, Served
from tests.web.test_lab import lab, words

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="processes are read from /proc")
LONG_SIMULATION = "GET /lab?campaign.runs=500&campaign.rounds=40"
ENDLESS_SCRIPT = urlencode({"source": "for a in range(1000000000):\n    for b in range(1000000000): x = b"})


def played(scene):
    """A browser test leaves an event loop running in the main thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, scene()).result()


def test_a_seat_goes_ahead_of_a_full_line_of_visitors_who_are_served_afterwards():
    begun, released, ended = Event(), Event(), []

    def job(name):
        def work():
            begun.set()
            if name == "seat":
                released.set()
            eventually(lambda: check_cancelled() or released.is_set())
            ended.append(name)
            return name

        return work

    async def scene():
        line = JobQueue()
        visitors = [asyncio.create_task(line.work(job(str(n)), seated=False)) for n in range(MOST_WAITING)]
        await asyncio.to_thread(begun.wait)
        with pytest.raises(TooManyRequestsException):
            await line.work(job("one too many"), seated=False)
        return [await line.work(job("seat"), seated=True), *await asyncio.gather(*visitors)]

    assert played(scene) == ended == ["seat", *map(str, range(MOST_WAITING))]


def test_those_who_leave_give_up_their_places_and_their_work():
    begun, stopped = [], []

    def endless():
        begun.append(True)
        try:
            eventually(check_cancelled)
        except Cancelled:
            stopped.append(True)
            raise

    async def scene():
        line = JobQueue()
        visitors = [asyncio.create_task(line.work(endless, seated=False)) for _ in range(MOST_WAITING)]
        await asyncio.to_thread(eventually, lambda: begun)
        for visitor in visitors:
            visitor.cancel()
        await asyncio.wait(visitors)
        return await line.work(lambda: "page", seated=False)

    assert (played(scene), begun, stopped) == ("page", [True], [True])


@pytest.mark.parametrize("kind", ["forecast", "comparison"])
def test_every_kind_of_answer_can_be_cancelled(kind):
    bench, stop = Bench.new(), Event()
    posed, plan = bench.pose(next(each for each in bench.questions.values() if each.kind == kind), {})
    stop.set()
    with cancelled_by(stop), pytest.raises(Cancelled):
        posed.answer(plan, Bounds())


def asking(served, line, body=""):
    """Sends a request, as the host if it has a body, and stays until the socket is closed."""
    headers = f"Authorization: Bearer {HOST_KEY}\r\nContent-Type: application/x-www-form-urlencoded\r\n" * bool(body)
    asker = socket.create_connection(("127.0.0.1", served.port))
    asker.sendall(f"{line} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {len(body)}\r\n\r\n{body}".encode())
    return asker


def children(served):
    """The command line of each child by its id."""
    found = {}
    for listing in Path(f"/proc/{served.process.pid}/task").glob("*/children"):
        with suppress(OSError):
            found |= {pid: Path(f"/proc/{pid}/cmdline").read_text() for pid in listing.read_text().split()}
    return found


def status(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()


def running(pid):
    return (fields := status(pid)) and fields[0] != "Z"


def at_work(served, name):
    """Waits for a child that has started its second thread, as each does before its work."""
    return eventually(
        lambda: [pid for pid, line in children(served).items() if name in line and int(status(pid)[17]) > 1], 60
    )


@linux_only
def test_simulations_whose_visitor_has_left_stop(own_server):
    with ExitStack() as stack:
        for seed in range(MOST_WAITING):
            stack.enter_context(asking(own_server, f"{LONG_SIMULATION}&campaign.seed={seed}"))
        workers = at_work(own_server, "spawn_main")
    # Played out, they would take 20 s each, which is far longer than this request waits.
    assert "The odds lab" in words(eventually(lambda: (reply := lab(own_server)).status_code != 429 and reply))
    assert not any(map(running, workers))


@linux_only
@pytest.mark.parametrize(
    ("line", "body", "name"),
    [(LONG_SIMULATION, "", "spawn_main"), ("POST /lab", ENDLESS_SCRIPT, "scripts.child")],
    ids=["simulation", "script"],
)
def test_no_child_outlives_a_killed_server(tmp_path, line, body, name):
    if body:
        pytest.importorskip("starlark")
    served, left = Served(tmp_path).start(), {}
    try:
        with asking(served, line, body):
            at_work(served, name)
            left = children(served)
            served.process.kill()
            # A script's own limit would end it after 15 s.
            eventually(lambda: not any(map(running, left)), 12)
    finally:
        for pid in filter(running, left):
            os.kill(int(pid), 9)
        served.kill()


def test_a_cancelled_script_is_stopped():
    pytest.importorskip("starlark")
    stop = Event()
    stop.set()
    with cancelled_by(stop), pytest.raises(Cancelled):
        run_script("output(d6)")


@linux_only
def test_other_sections_answer_while_a_simulation_runs_and_it_stops_when_its_visitor_leaves(own_server):
    with asking(own_server, f"{LONG_SIMULATION}&part=campaign"):
        workers = at_work(own_server, "spawn_main")
        assert "Danger first" in words(lab(own_server, part="forecast"))
        assert all(map(running, workers))
    # Played out, it would take 20 s.
    eventually(lambda: not any(map(running, workers)), 12)
