"""The HTTP routes, against a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus

from tests.serving import HOST_KEY, HTTP, Client, bearer

GIVEN = {
    "characters": {"ash": {"name": "Ash", "actions": {"prowl": 2}}, "bry": {"name": "Bry"}},
    "clocks": {"wall": {"name": "Wall", "size": 24}, "mole": {"name": "The mole", "secret": True}},
}
ACTION = {"move": "action", "character": "ash", "action": "prowl"}


@pytest.fixture
def gm(server):
    return server.table(given=GIVEN)


@pytest.fixture
def ann(gm):
    player = gm.join("Ann")
    gm.move("assign_character", character="ash", seat=player.seat)
    return player


def problem(reply):
    assert reply.headers["content-type"].startswith("application/problem+json")
    return reply.status_code, reply.json()["code"]


def test_only_the_host_key_makes_a_table(server, gm):
    for headers in ({}, bearer("wrong"), bearer(gm.token)):
        assert problem(HTTP.post(f"{server.url}/api/tables", json={"name": "T"}, headers=headers))[0] == 401


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"name": "T", "game": "blade"}, "Did you mean “blades”"),
        ({"name": " "}, "A name is needed"),
        ({"name": "x" * 201}, "200"),
        ({"name": "T", "given": {"characters": {"a": {"stres": 1}}}}, "Did you mean “stress”"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, words):
    reply = HTTP.post(f"{server.url}/api/tables", json=body, headers=bearer(HOST_KEY))
    assert problem(reply) == (422, "malformed")
    assert words in reply.json()["detail"]


def test_a_seat_needs_the_invite_and_opens_only_its_own_table(server, gm):
    assert problem(gm.request("POST", "/seats", json={"invite": "nö", "name": "Eve"}))[0] == 403
    assert problem(Client(server, gm.table, "", server.table().token, "").request("GET"))[0] == 403
    assert problem(Client(server, gm.table, "", "nobody", "").request("GET"))[0] == 401


def test_a_table_has_at_most_fifty_seats(gm):
    replies = [gm.request("POST", "/seats", json={"invite": gm.invite, "name": f"P{n}"}) for n in range(50)]
    assert [reply.status_code for reply in replies] == [201] * 49 + [409]


@pytest.mark.parametrize(
    ("step", "expected", "words"),
    [
        ({"move": "acton"}, (422, "malformed"), "Did you mean “action”"),
        (ACTION | {"action": "prowll"}, (422, "malformed"), "Did you mean “prowl”"),
        (ACTION | {"faces": [7, 1]}, (409, "bad_faces"), "not 7"),
        (ACTION | {"faces": [1]}, (409, "bad_faces"), "2 faces"),
        (ACTION | {"adjust": 99}, (409, "too_many_dice"), "100"),
        (ACTION | {"push": ["die"], "bargain": "Seen"}, (409, "push_and_bargain"), "not from both"),
        (ACTION | {"assist": "bry"}, (409, "not_agreed"), "Bry"),
        (ACTION | {"character": "bry"}, (403, "forbidden"), "not yours"),
        (ACTION | {"anyway": True}, (403, "forbidden"), "Only the GM"),
        ({"move": "consequence", "character": "ash", "kind": "harm"}, (403, "forbidden"), "Only the GM"),
        ({"move": "set", "path": "characters.bry.stress", "value": 1}, (403, "forbidden"), "your own sheet"),
        ({"move": "set", "path": "characters.ash.stress", "value": 12}, (409, "off_track"), "0 to 9"),
        ({"move": "tick", "clock": "mol"}, (422, "malformed"), "Choose from: wall."),
    ],
)
def test_bad_moves_get_one_clear_problem_and_change_nothing(gm, ann, step, expected, words):
    before = gm.view()
    reply = ann.request("POST", "/moves", json=step)
    assert problem(reply) == expected
    assert words in reply.json()["detail"]
    assert gm.view() == before


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"[" * 500_000, 422),
        (b"[" * 60 + b"]" * 60, 422),
        (b'{"move": "\xff"}', 422),
        (b"", 422),
        (b" " * 1_000_001, 413),
    ],
    ids=["endless", "deep", "not-utf-8", "empty", "large"],
)
def test_a_body_that_is_not_a_step_is_refused(gm, body, status):
    assert problem(gm.request("POST", "/moves", content=body))[0] == status


def test_odds_are_exact_strings_and_change_nothing(ann):
    before = ann.view()
    odds = ann.request("POST", "/odds", json=ACTION | {"of": ["result.band", "characters.ash.retired"]}).json()
    assert odds["result.band"] == {"bad": "1/4", "partial": "4/9", "full": "5/18", "critical": "1/36"}
    assert odds["characters.ash.retired"] == {"false": "1"}
    assert ann.view() == before
    assert problem(ann.request("POST", "/odds", json=ACTION | {"of": ["clocks.mole.filled"]}))[0] == 422


def test_one_key_makes_one_move_across_a_restart(own_server):
    gm = own_server.table(given=GIVEN)
    first = gm.request("POST", "/moves", json=ACTION, headers={"Idempotency-Key": "k"}).json()
    gm.move("consequence", character="ash", kind="harm", level=2)
    gm.request("POST", "/drafts", json=ACTION)
    before = gm.view()
    own_server.stop()
    own_server.start()
    assert gm.request("POST", "/moves", json=ACTION, headers={"Idempotency-Key": "k"}).json() == first
    assert gm.view() == before
    gm.move("undo")
    assert gm.view()["seq"] == 3


def test_an_empty_key_is_no_key(gm):
    replies = [gm.request("POST", "/moves", json=ACTION, headers={"Idempotency-Key": ""}) for _ in range(2)]
    assert [reply.json()["seq"] for reply in replies] == [1, 2]


def test_seats_ticking_at_once_lose_no_tick(gm):
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda _: gm.move("tick", clock="wall"), range(20)))
    assert gm.view()["clocks"]["wall"]["filled"] == 20


def test_the_log_is_paged_and_a_long_secret_stretch_hides_nothing_after_it(gm, ann):
    for _ in range(110):
        gm.move("fortune", secret=True)
    gm.move("tick", clock="wall")
    first = gm.request("GET", "/log").json()
    assert ([entry["seq"] for entry in first["entries"]], first["next"]) == (list(range(1, 101)), 100)
    assert [entry["seq"] for entry in ann.request("GET", "/log?after=1").json()["entries"]] == [112]
    assert gm.move("undo", entry=1) == {"entries": [1]}
    assert problem(gm.request("GET", "/log?after=x"))[0] == 422


def test_the_socket_resumes_and_carries_drafts_but_no_secret(gm, ann):
    gm.move("tick", clock="wall")
    with ann.live(after=1) as socket:
        assert json.loads(socket.recv(10))["seq"] == 2
        gm.move("tick", clock="mole")
        draft = gm.request("POST", "/drafts", json=ACTION | {"clock": "mole"}).json()
        heard = [socket.recv(10)]
        ann.move("action", draft=draft["id"], faces=[6, 1])
        heard += [socket.recv(10), socket.recv(10)]
    opened, rolled, closed = map(json.loads, heard)
    assert (opened["draft"]["params"]["action"], rolled["seq"], closed["draft"]["closed"]) == ("prowl", 4, True)
    assert "mole" not in "".join(heard)
    assert gm.view()["clocks"]["mole"]["filled"] == 3


def test_a_teammate_agrees_on_the_draft_and_others_cannot_change_it(gm, ann):
    ben = gm.join("Ben")
    gm.move("assign_character", character="bry", seat=ben.seat)
    path = "/drafts/" + (id := ann.request("POST", "/drafts", json=ACTION).json()["id"])
    assert problem(ben.request("PATCH", path, json={"change": {"position": "desperate"}}))[0] == 403
    assert problem(ann.request("PATCH", path, json={"join": {"assist": "bry"}}))[0] == 403
    assert problem(ben.attempt("action", draft=id))[0] == 403
    ben.request("PATCH", path, json={"join": {"assist": "bry"}})
    assert ann.move("action", draft=id)["dice"] == 3
    assert problem(ann.attempt("action", draft=id)) == (409, "draft_gone")


def test_another_site_cannot_use_a_seats_cookie(gm):
    headers = {"Cookie": f"highdie-seat-{gm.table}={gm.token}", "Origin": "http://elsewhere.test"}
    reply = HTTP.post(f"{gm.served.url}/api/tables/{gm.table}/moves", json={"move": "fortune"}, headers=headers)
    assert problem(reply)[0] == 403
    with pytest.raises(InvalidStatus), gm.live(additional_headers=headers):
        pass


def test_openapi_describes_each_route_and_move(server):
    document = HTTP.get(f"{server.url}/openapi.json").json()
    schemas = document["components"]["schemas"]
    assert {"/api/tables", "/api/tables/{id}/moves", "/api/tables/{id}/odds"} <= set(document["paths"])
    assert set(schemas["blades.action"]["required"]) == {"move", "character", "action"}
    named = {part.split('"')[0] for part in json.dumps(document).split("#/components/schemas/")[1:]}
    assert named <= set(schemas)
