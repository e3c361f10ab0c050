"""Telling seats apart, and renaming."""

from highdie import Table
from highdie.engine import limits
from highdie.engine.state import Seat
from highdie.store.database import connect, sqlite_url
from highdie.store.seats import Seats
from highdie.store.tables import Tables
from tests.serving import HOST_KEY, HTTP, bearer


def names(gm):
    return [seat["name"] for seat in gm.view()["seats"].values()]


def post(client, path, name, token=None):
    return HTTP.post(client.served.url + path, data={"name": name}, headers=bearer(token or client.token))


def test_no_two_seats_read_alike_and_each_keeps_its_name(server):
    gm = server.table()
    first, second, *_ = map(gm.join, ["Ann", "Ann", " ann", "Ann (2)", "GM", "x" * limits.NAME, "x" * limits.NAME])
    assert names(gm)[1:6] == ["Ann", "Ann (2)", "ann (3)", "Ann (2) (2)", "GM (2)"]
    assert names(gm)[-1] == "x" * (limits.NAME - 4) + " (2)"
    gm.request("DELETE", f"/seats/{first.seat}")
    second.move("add_character", name="Ash")
    assert "I am Ann (2)</strong><small>Ash<" in HTTP.get(f"{server.url}/join/{gm.table}/{gm.invite}").text
    second.move("say", text="Hello")
    assert "Ann (2)" in HTTP.get(f"{server.url}/t/{gm.table}/log", headers=bearer(gm.token)).text


def test_seats_that_were_stored_alike_are_told_apart(tmp_path):
    engine = connect(sqlite_url(tmp_path))
    old = Tables(engine).create("Old", "blades", Table().ledger.state, (), [Seat("a", "Ann"), Seat("b", "Ann")])
    assert [seat.name for seat in Seats(engine).at(old.id).values()] == ["Ann", "Ann (2)"]


def test_the_gm_renames_a_seat_but_not_to_anothers_name(server):
    gm = server.table()
    ann, _ = gm.join("Ann"), gm.join("Ben")
    for asked, given in (("Ann", "Ann"), ("Ben", "Ben (2)"), ("Ann B.", "Ann B.")):
        post(gm, f"/t/{gm.table}/seats/{ann.seat}/rename", asked)
        assert names(gm)[1:] == [given, "Ben"]


def test_the_gm_or_the_host_renames_a_table(server):
    gm = server.table()
    for path, token, name in ((f"/t/{gm.table}", gm.token, "Moths"), (f"/keeping/tables/{gm.table}", HOST_KEY, "Owls")):
        assert post(gm, f"{path}/rename", name, token).status_code == 303
        assert {post(gm, f"{path}/rename", bad, token).status_code for bad in (" ", "\0", "x" * 201)} == {422}
        assert gm.view()["name"] == name
