"""Players who ask for their seats back, after the server's address has changed."""

import html
import json
import re

from highdie.store.seats import KNOCKS_A_SEAT
from tests.serving import HTTP, Client, bearer


def knock(player, earlier=None):
    """Gives the device that asks for a player's seat."""
    url = f"{player.served.url}/join/{player.table}/{player.invite}/{player.seat}"
    reply = HTTP.post(url, headers=bearer(earlier.token) if earlier else {})
    return Client(player.served, player.table, player.seat, reply.cookies[f"highdie-seat-{player.table}"], "")


def page(client, path):
    return html.unescape(HTTP.get(client.served.url + path, headers=bearer(client.token)).text)


def code_of(device):
    return re.search(r'id="code">(\d{4})<', page(device, f"/knocking/{device.table}"))[1]


def are_in(*devices):
    return [each.request("GET").status_code == 200 for each in devices]


def test_the_gm_lets_in_all_who_were_shown_but_no_seat_that_two_ask_for(server):
    gm = server.table()
    seats = {name: gm.join(name) for name in ("Ann", "Ben", "Cy", "Di")}
    ann, ben, cy = knock(seats["Ann"], earlier=knock(seats["Ann"])), knock(seats["Ben"]), knock(seats["Cy"])
    shown, before = page(gm, f"/t/{gm.table}/log"), gm.view()["knocks"]
    assert all(f"{name} <strong>{code_of(each)}<" in shown for name, each in {"Ann": ann, "Ben": ben, "Cy": cy}.items())
    assert "At the door" not in page(seats["Ben"], f"/t/{gm.table}/log")
    everyone = json.loads(re.search(r'\{"knocks": ?\[.*?\]\}', shown)[0])

    other_cy, di = knock(seats["Cy"]), knock(seats["Di"])
    assert page(gm, f"/t/{gm.table}/log").count("Another device asks for this seat too") == 2
    HTTP.post(f"{server.url}/t/{gm.table}/knocks", json=everyone, headers=bearer(gm.token))
    assert are_in(ann, ben, cy, other_cy, di) == [True, True, False, False, False]

    gm.request("POST", f"/knocks/{next(id for id, seat in before.items() if seat == cy.seat)}")
    assert (are_in(cy, other_cy), list(gm.view()["knocks"].values())) == ([True, False], [di.seat])


def test_a_seat_has_only_a_few_waiting_and_another_tables_gm_lets_none_in(server):
    gm, other = server.table(), server.table()
    ann, ben = gm.join("Ann"), knock(gm.join("Ben"))
    for _ in range(KNOCKS_A_SEAT + 2):
        knock(ann)
    waiting = list(gm.view()["knocks"])
    HTTP.post(f"{server.url}/t/{other.table}/knocks", json={"knocks": waiting}, headers=bearer(other.token))
    assert (len(waiting), are_in(ben)) == (KNOCKS_A_SEAT + 1, [False])
