"""Every route and every move, against every role."""

import json
import re
from contextlib import suppress
from types import SimpleNamespace

import pytest
from litestar.exceptions import TooManyRequestsException
from websockets.exceptions import ConnectionClosed, InvalidStatus

from highdie import Forbidden, Table, catalog
from highdie.engine.dice import ThrownDice
from highdie.engine.runtime.performing import perform
from highdie.engine.state import Seat
from highdie.store.database import connect, sqlite_url
from highdie.web.app import create_app
from highdie.web.hosting.rates import MOST_KEYS, RateLimit
from highdie.web.hosting.server_state import ServerState
from tests.serving import HOST_KEY, HTTP, Client, bearer

ROLES = ("nobody", "stranger", "spectator", "player", "gm", "club", "host")
ANYONE, SEEING, PLAYING, GM, HOST = set(ROLES), {"spectator", "player", "gm"}, {"player", "gm"}, {"gm"}, {"host"}
ORGANISING = {"club", "host"}
BY_CODE = set()
"""Only a secret in the request lets anyone in, and the test sends a wrong one."""

TABLE = "/api/tables/{id}"
ADMITS = {
    "GET /": ANYONE,
    "GET /about": ANYONE,
    "GET /language/{code}": ANYONE,
    "GET /manifest.webmanifest": ANYONE,
    "GET /health": ANYONE,
    "GET /lab": ANYONE,
    "POST /lab": HOST,
    "GET /openapi.json": ANYONE,
    "GET /static/{version}/{name}": ANYONE,
    "GET /host/{key}": BY_CODE,
    "GET /join/{id}/{invite}": BY_CODE,
    "POST /join/{id}/{invite}": BY_CODE,
    "POST /join/{id}/{invite}/{seat}": BY_CODE,
    "GET /watch/{id}/{code}": BY_CODE,
    "GET /seat/{code}": BY_CODE,
    "POST /seat/{code}": BY_CODE,
    f"POST {TABLE}/seats": BY_CODE,
    "POST /tables": ORGANISING,
    "POST /tables/import": ORGANISING,
    "POST /demo/{game}": ORGANISING,
    "POST /solo/{game}": ORGANISING,
    "POST /tables/{id}/run": HOST,
    "POST /api/tables": ORGANISING,
    "POST /api/tokens": BY_CODE,
    "PUT /api/network": HOST,
    "PUT /sharing": HOST,
    "GET /gm/{key}": BY_CODE,
    "GET /gms": HOST,
    "POST /gms": HOST,
    "POST /gms/{link}/replace": HOST,
    "POST /gms/{link}/withdraw": HOST,
    "POST /t/{id}/knocks": GM,
    "GET /keeping": HOST,
    "POST /keeping/tables/{id}/bring-back": HOST,
    "POST /keeping/tables/{id}/delete": HOST,
    "POST /keeping/tables/{id}/rename": HOST,
    "POST /keeping/uploads": HOST,
    "POST /keeping/imports/{game}/remove": HOST,
    "POST /keeping/backups": HOST,
    "GET /keeping/backups/{name}": HOST,
    "POST /keeping/backups/{name}/restore": HOST,
    "GET /knocking/{id}": SEEING,
    "GET /t/{id}": SEEING,
    "GET /t/{id}/{page}": SEEING,
    "POST /t/{id}/dialogs/{name}": SEEING,
    "GET /t/{id}/export/{to}": SEEING,
    "GET /t/{id}/reference/{version}": SEEING,
    "POST /t/{id}/import": PLAYING,
    "POST /t/{id}/import/preview": PLAYING,
    "SOCKET /t/{id}/{page}/live": SEEING,
    f"GET {TABLE}": SEEING,
    f"GET {TABLE}/log": SEEING,
    f"SOCKET {TABLE}/live": SEEING,
    f"POST {TABLE}/moves": PLAYING,
    f"POST {TABLE}/odds": PLAYING,
    f"POST {TABLE}/pictures": PLAYING,
    f"GET {TABLE}/pictures/{{picture}}": SEEING,
    f"POST {TABLE}/drafts": PLAYING,
    f"POST {TABLE}/pleas": PLAYING,
    f"PATCH {TABLE}/drafts/{{draft}}": PLAYING,
    f"DELETE {TABLE}/drafts/{{draft}}": PLAYING,
    f"DELETE {TABLE}/seats/{{seat}}": GM,
    f"POST {TABLE}/seats/{{seat}}/link": GM,
    f"POST {TABLE}/invite": GM,
    f"GET {TABLE}/moves": SEEING,
    f"GET {TABLE}/webhook": GM,
    f"PUT {TABLE}/webhook": GM,
    f"DELETE {TABLE}/webhook": GM,
    "GET /t/{id}/pocket": SEEING,
    "GET /service-worker.js": ANYONE,
    "POST /t/{id}/rename": GM,
    "POST /t/{id}/seats/{seat}/rename": GM,
    "POST /t/{id}/packs": GM,
    "GET /t/{id}/packs/{pack}": GM,
    "PUT /t/{id}/packs/{pack}": GM,
    f"POST {TABLE}/knocks/{{knock}}": GM,
    f"DELETE {TABLE}/knocks/{{knock}}": GM,
}


def spectator_of(gm):
    reply = HTTP.get(f"{gm.served.url}/watch/{gm.table}/{gm.view()['watch']}")
    return Client(gm.served, gm.table, "spectator", reply.cookies[f"highdie-seat-{gm.table}"], "")


def test_every_route_says_whom_it_admits(tmp_path):
    app = create_app(ServerState(connect(sqlite_url(tmp_path)), "key"))
    routes = {
        f"{method} {re.sub(r':[a-z]+}', '}', route.path)}"
        for route in app.routes
        for method in (route.methods or {"SOCKET"})
        if method != "OPTIONS"
    }
    assert routes == set(ADMITS)


def test_every_route_admits_those_roles_and_no_other(server):
    stranger = server.table().token
    club = re.search(
        r"/gm/([\w-]+)", HTTP.post(f"{server.url}/gms", data={"name": "Di"}, headers=bearer(HOST_KEY)).text
    )
    for route, admitted in ADMITS.items():
        gm = server.table()
        tokens = ["", stranger, spectator_of(gm).token, gm.join("Ann").token, gm.token, club[1], HOST_KEY]
        method, path = route.split()
        path = re.sub(r"\{\w+\}", "wrong", path.replace("{id}", gm.table).replace("{page}", "log"))
        let_in = set()
        for role, token in zip(ROLES, tokens, strict=True):
            headers = bearer(token) if token else {}
            if method == "SOCKET":
                try:
                    with gm.socket(path, additional_headers=headers):
                        status = 101
                except InvalidStatus as refused:
                    status = refused.response.status_code
            else:
                body = {"invite": "wrong", "name": "Eve"} if path.endswith("/seats") else {}
                body |= {"link": "wrong"} if path == "/api/tokens" else {}
                status = HTTP.request(method, server.url + path, json=body, headers=headers).status_code
            assert status < 500, route
            let_in |= set() if status in (401, 403) else {role}
        assert let_in == admitted, route


@pytest.mark.parametrize("game", catalog.games())
def test_a_player_makes_no_move_of_the_gms_and_none_for_anothers_character(game):
    table = Table(game, catalog.variants_of(game), {"characters": {"theirs": {"seat": "ben"}}})
    for name, move in table.ledger.rules.moves.items():
        if not move.by.players:
            with pytest.raises(Forbidden):
                table.step({"move": name}, "ann")
        elif move.by.holder_of:
            with pytest.raises(Forbidden):
                params = SimpleNamespace(**{move.by.holder_of: "theirs"})
                perform(table.ledger.play(Seat("ann")), move, params, ThrownDice(table.ledger.random))


@pytest.mark.parametrize("game", catalog.games())
def test_a_move_open_to_all_has_no_character_to_act_for(game):
    """A move that names a `character` is its holder's or the GM's, unless it checks for itself."""
    checks_for_itself = {"take_character", "resolve_entanglement"}
    rules = catalog.rules_for(game, tuple(catalog.variants_of(game)))
    open_to_all = [move for move in rules.moves.values() if move.by.players and not move.by.holder_of]
    assert {move.name for move in open_to_all if "character" in move.params.__struct_fields__} <= checks_for_itself


def test_a_removed_seat_loses_its_tokens_its_sockets_and_its_characters(server):
    gm = server.table()
    ann = gm.join("Ann")
    id = ann.move("add_character", name="Ash")["id"]
    with ann.live(after=1) as socket:
        gm.request("DELETE", f"/seats/{ann.seat}")
        assert [json.loads(each)["move"] for each in socket_until_closed(socket)] in ([], ["assign_character"])
    assert (ann.request("GET").status_code, gm.view()["characters"][id]["seat"]) == (401, "gm")
    assert gm.request("DELETE", "/seats/gm").status_code == 404


def socket_until_closed(socket):
    with suppress(ConnectionClosed):
        while True:
            yield socket.recv(30)


def test_a_new_invite_shuts_out_the_old_one_and_spectators_but_no_seat(server):
    gm = server.table()
    ann, spectator = gm.join("Ann"), spectator_of(gm)
    new = gm.request("POST", "/invite").json()["invite"]
    joins = [
        gm.request("POST", "/seats", json={"invite": each, "name": "Eve"}).status_code for each in (gm.invite, new)
    ]
    assert (joins, ann.request("GET").status_code, spectator.request("GET").status_code) == ([403, 201], 200, 401)


def test_the_gm_can_forbid_typed_dice(server):
    gm = server.table()
    ann = gm.join("Ann")
    ann.move("fortune", faces=[6])
    ann.move("fortune")
    assert [entry["typed"] for entry in gm.log()] == [True, False]
    gm.move("set", path="real_dice", value=False)
    cheats = [("fortune", {"faces": [6]}), ("batch", {"moves": [{"move": "fortune", "faces": [6]}]})]
    cheats.append(("amend", {"change": {"dice": 2}, "faces": [6]}))
    assert {ann.attempt(move, **params).json()["code"] for move, params in cheats} == {"no_real_dice"}
    assert ann.attempt("set", path="real_dice", value=True).status_code == 403
    assert gm.move("fortune", faces=[6])["band"] == "full"


def test_cookies_and_headers_give_nothing_away(server):
    link = f"{server.url}/host/{HOST_KEY}"
    plain, tunnelled = HTTP.get(link), HTTP.get(link, headers={"X-Forwarded-Proto": "https"})
    assert {"httponly", "samesite=lax"} <= set(plain.headers["set-cookie"].lower().split("; "))
    assert ["Secure" in each.headers["set-cookie"] for each in (plain, tunnelled)] == [False, True]
    assert plain.headers["referrer-policy"] == "strict-origin"
    assert plain.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in plain.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("rebound.example", 403),
        ("localhost.example:80", 403),
        ("192.168.1.9:80", 200),
        ("[::1]", 200),
        ("den.local", 200),
    ],
)
def test_a_name_that_a_stranger_could_own_is_refused(server, host, status):
    assert HTTP.get(f"{server.url}/health", headers={"Host": host}).status_code == status


def test_guessing_at_an_invite_is_slowed_down(server):
    gm = server.table()
    guesses = (gm.request("POST", "/seats", json={"invite": "guess", "name": "Eve"}) for _ in range(400))
    refused = next(reply for reply in guesses if reply.status_code != 403)
    assert (refused.status_code, refused.json()["code"], refused.headers["retry-after"]) == (
        429,
        "too_many_requests",
        "1",
    )
    assert gm.attempt("fortune").status_code == 200


def test_a_rate_refills_and_keeps_a_bounded_number_of_keys():
    now = [0.0]
    rate = RateLimit("moves", burst=2, per_second=0.5, clock=lambda: now[0])
    rate.take("ann")
    rate.take("ann")
    with pytest.raises(TooManyRequestsException, match="in 2 s"):
        rate.take("ann")
    now[0] = 2
    rate.take("ann")
    for key in range(MOST_KEYS * 2):
        rate.take(str(key))
    assert len(rate) == MOST_KEYS
