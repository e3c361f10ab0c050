"""A running server, its host's page, and the accidents that it must come through."""

import html
import re
import shutil
import sys
import webbrowser

import pytest
from websockets.exceptions import ConnectionClosed

from tests.accidents import garble, truncate
from tests.programs import eventually
from tests.serving import HOST_KEY, HTTP, Served, bearer

WALL = {"clocks": {"wall": {"size": 24}}}


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A server that is expected to warn. The browser that it opens does nothing."""
    monkeypatch.setenv("BROWSER", "true")
    served = Served(tmp_path / "data").start()
    yield served
    served.stop()


def as_host(served, path, method="GET", **options):
    reply = HTTP.request(method, served.url + path, headers=bearer(HOST_KEY), follow_redirects=True, **options)
    return html.unescape(reply.text)


def tap(served, page, label):
    forms = re.findall(r'<form[^>]*action="([^"]*)"(.*?)</form>', page, re.DOTALL)
    return as_host(served, next(action for action, inside in forms if label in inside), "POST")


def filled(gm):
    return gm.view()["clocks"]["wall"]["filled"]


def health(served):
    reply = HTTP.get(f"{served.url}/health")
    return reply.status_code, reply.json()["status"]


def played_and_backed_up(served):
    gm = served.table(given=WALL)
    gm.move("tick", clock="wall")
    page = as_host(served, "/keeping/backups", "POST")
    assert "the backup passed its check" in page
    gm.move("tick", clock="wall")
    return gm, re.search(r'href="/keeping/backups/([^"]*)">Download it', page)[1]


def test_a_host_without_a_terminal_comes_back_from_damage(served):
    gm, _ = played_and_backed_up(served)
    served.options = ("--open",)
    for accident in (truncate, garble):
        served.stop()
        accident(served.folder / "highdie.sqlite3")
        served.start()
        eventually(lambda: health(served) == (503, "database_damaged"))
        assert "The database is damaged" in as_host(served, "/")
        assert "damaged" not in HTTP.get(served.url + "/about").text
        assert gm.attempt("tick", clock="wall").json()["code"] == "not_saved"
        seen = HTTP.get(f"{served.url}/t/{gm.table}/table", headers=bearer(gm.token)).json()["detail"]
        assert seen.startswith("The server cannot read this, so tell its host.")
        page = tap(served, as_host(served, "/keeping"), "Go back to it")
        assert "The damaged file was set aside" in page
        assert (filled(gm), health(served), "is damaged" in page) == (1, (200, "ok"), False)
    assert "The newest sound one is from" in served.errors()
    assert "Traceback" not in served.errors()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be removed")
def test_with_the_folder_removed_no_move_is_acknowledged_and_none_is_lost(served):
    gm = served.table(given=WALL)
    gm.move("tick", clock="wall", by=3)
    shutil.rmtree(served.folder, ignore_errors=True)
    refused = [gm.attempt("tick", clock="wall") for _ in range(20)]
    assert {(each.status_code, "moved or removed" in each.text) for each in refused} == {(503, True)}
    eventually(lambda: "rescued into a backup" in as_host(served, "/"))
    assert health(served) == (503, "database_gone")
    tap(served, as_host(served, "/keeping"), "Go back to it")
    assert gm.move("tick", clock="wall")["filled"] == 4
    served.kill()
    served.start()
    assert filled(gm) == 4


def test_open_pages_follow_a_restore_from_the_command_line(served, highdie):
    gm, name = played_and_backed_up(served)
    for accident in (lambda _: None, garble):
        with gm.socket(f"/t/{gm.table}/log/live") as socket:
            socket.recv(30)
            accident(served.folder / "highdie.sqlite3")
            assert highdie("restore", served.folder / "backups" / name, "--data", served.folder).status == 0
            with pytest.raises(ConnectionClosed) as closed:
                while socket.recv(30):
                    pass
        assert closed.value.rcvd.code == 1012  # A page connects again, and is drawn afresh.
        assert gm.move("tick", clock="wall")["filled"] == 2


def test_a_downloaded_backup_is_uploaded_and_restored(own_server):
    gm, name = played_and_backed_up(own_server)
    data = HTTP.get(f"{own_server.url}/keeping/backups/{name}", headers=bearer(HOST_KEY)).content
    for bad in (data[: len(data) // 2], b"{}", b""):
        assert "“mine” is damaged" in as_host(own_server, "/keeping/uploads", "POST", files={"file": ("mine", bad)})
    browser = bearer(HOST_KEY) | {"Accept": "text/html"}
    assert (
        'href="/keeping"' in HTTP.post(f"{own_server.url}/keeping/uploads", headers=browser, files={"file": b"{}"}).text
    )
    page = as_host(own_server, "/keeping/uploads", "POST", files={"file": ("mine", data)})
    assert (page.count(">Uploaded<"), filled(gm)) == (1, 2)
    page = tap(own_server, page, "Restore the uploaded backup")
    assert "as they are in the backup that you uploaded" in page
    assert ("What they were until now is in the backup of" in page, filled(gm)) == (True, 1)


def test_a_second_server_on_the_folder_points_to_the_first(server, highdie, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setenv("HIGHDIE_HOST_KEY", HOST_KEY)
    ran = highdie("serve", "--port", 0, "--data", server.folder)
    assert ran.status == 2
    assert f"Another highdie is serving the tables in {server.folder}, at {server.url}." in ran.err
    assert highdie("serve", "--port", 0, "--data", server.folder, "--open").status == 0
    assert opened == [f"{server.url}/host/{HOST_KEY}"]


def test_a_broken_pack_is_named_at_the_start_and_to_the_host_alone(tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "moths.yaml").write_text("id: [")
    served = Served(tmp_path).start()
    try:
        told = [served.errors(), as_host(served, "/"), HTTP.get(served.url).text]
    finally:
        served.stop()
    assert ["moths.yaml" in each for each in told] == [True, True, False]
