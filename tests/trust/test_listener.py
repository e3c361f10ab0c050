"""PostgreSQL's listener, with a real PostgreSQL and a real PgBouncer on loopback."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

from highdie.store import pubsub
from highdie.store.database import connect
from tests.in_process import serving
from tests.serving import HOST_KEY, HTTP, Served, bearer


def hears_another_process(url, port, tmp_path):
    """The other process is a second connection, which renames the table."""
    served = Served(tmp_path)
    served.port = port
    gm = served.table()
    with gm.socket(f"/t/{gm.table}/settings/live") as socket, other_connection(url) as connection:
        socket.recv(30)
        with connection.begin():
            connection.exec_driver_sql("UPDATE tables SET name = 'Moths', revision = revision + 1")
            pubsub.announce(connection, gm.table)
        while "Moths" not in socket.recv(30):
            pass
    return gm


@contextmanager
def other_connection(url):
    engine = connect(url)
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def test_the_listener_takes_any_url_that_the_engine_takes(postgres, tmp_path):
    url = postgres.new_database().replace("highdie@", "highdie:two%20words@") + "?options=-c%20lock_timeout%3D9s"

    def visit(port, _):
        assert HTTP.get(f"http://127.0.0.1:{port}/health").status_code == 200
        hears_another_process(url, port, tmp_path)

    serving(tmp_path, visit, url)


def test_behind_a_transaction_pooler_the_server_says_that_it_is_deaf_and_play_goes_on(
    postgres, tmp_path, monkeypatch, capfd
):
    monkeypatch.setattr(pubsub, "PROOF_SECONDS", 0.5)
    with postgres.behind_pgbouncer("transaction") as url:

        def visit(port, _):
            health = HTTP.get(f"http://127.0.0.1:{port}/health")
            assert (health.status_code, health.json()) == (503, {"status": "not_listening"})
            assert "PgBouncer" in HTTP.get(f"http://127.0.0.1:{port}/", headers=bearer(HOST_KEY)).text
            gm = hears_another_process(url, port, tmp_path)
            with ThreadPoolExecutor(4) as pool:
                assert set(pool.map(lambda _: gm.attempt("fortune").status_code, range(24))) == {200}

        serving(tmp_path, visit, url)
    assert capfd.readouterr().err.count("PgBouncer in transaction mode") == 1


def test_behind_a_session_pooler_the_listener_is_proved(postgres, tmp_path):
    def visit(port, _):
        assert HTTP.get(f"http://127.0.0.1:{port}/health").status_code == 200

    with postgres.behind_pgbouncer("session") as url:
        serving(tmp_path, visit, url)


def test_no_worker_goes_on_listening_after_its_server_is_killed(postgres, tmp_path):
    served = Served(tmp_path, "--db", postgres.new_database(), "--workers", "2").start()
    served.kill()  # It waits for the workers too, which share the server's output.
    with pytest.raises(httpx.ConnectError):
        HTTP.get(f"{served.url}/health")
